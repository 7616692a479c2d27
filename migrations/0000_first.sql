CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server` text NOT NULL,
	`name` text NOT NULL,
	`is_default` integer NOT NULL,
	`gms` text NOT NULL,
	`serial` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `campaigns_by_server` ON `campaigns` (`server`);--> statement-breakpoint
CREATE TABLE `channel_links` (
	`channel` text PRIMARY KEY NOT NULL,
	`campaign` integer NOT NULL,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `channel_links_by_campaign` ON `channel_links` (`campaign`);--> statement-breakpoint
CREATE TABLE `dice_keys` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign` integer NOT NULL,
	`hash` text NOT NULL,
	`key` blob,
	`live` integer NOT NULL,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `dice_keys_by_campaign` ON `dice_keys` (`campaign`,`live`);--> statement-breakpoint
CREATE TABLE `entries` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`campaign` integer NOT NULL,
	`channel` text NOT NULL,
	`at` integer NOT NULL,
	`user` text NOT NULL,
	`user_name` text NOT NULL,
	`character` text,
	`command` text NOT NULL,
	`dice_key` integer NOT NULL,
	`secret` integer NOT NULL,
	`undone` integer DEFAULT false NOT NULL,
	`overruled` integer NOT NULL,
	`imported` integer DEFAULT false NOT NULL,
	`dice` text NOT NULL,
	`d20s` text NOT NULL,
	`gm_copy` text NOT NULL,
	`players_copy` text,
	`card` text,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `entries_by_id` ON `entries` (`id`,`campaign`);--> statement-breakpoint
CREATE INDEX `entries_by_card` ON `entries` (`campaign`,`card`) WHERE card is not null;--> statement-breakpoint
CREATE INDEX `entries_by_channel` ON `entries` (`campaign`,`channel`,`seq`,`secret`,`imported`,`user`,`command`,`d20s`);--> statement-breakpoint
CREATE INDEX `entries_by_user` ON `entries` (`campaign`,`channel`,`user`,`seq`,`secret`,`imported`,`command`);--> statement-breakpoint
CREATE INDEX `entries_by_command` ON `entries` (`campaign`,`channel`,`command`,`seq`,`secret`,`imported`,`user`,`character`) WHERE command <> 'roll';--> statement-breakpoint
CREATE INDEX `entries_by_character` ON `entries` (`campaign`,`channel`,`character`,`seq`,`secret`,`imported`,`user`,`command`) WHERE character is not null;--> statement-breakpoint
CREATE TABLE `notices` (
	`entry` integer PRIMARY KEY NOT NULL,
	`campaign` integer NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`entry`) REFERENCES `entries`(`seq`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `notices_by_campaign` ON `notices` (`campaign`);--> statement-breakpoint
CREATE TABLE `records` (
	`campaign` integer NOT NULL,
	`id` integer NOT NULL,
	`revision` integer NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`shelf` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`campaign`, `id`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `records_by_shelf` ON `records` (`campaign`,`kind`,`shelf`,`id`);--> statement-breakpoint
CREATE INDEX `records_by_name` ON `records` (`campaign`,`kind`,`name`,`id`);--> statement-breakpoint
CREATE INDEX `records_by_player` ON `records` (`campaign`,`kind`,"data" ->> 'player',`id`) WHERE "data" ->> 'player' is not null;--> statement-breakpoint
CREATE INDEX `records_by_faith` ON `records` (`campaign`,`kind`,"data" ->> 'faith',`id`) WHERE "data" ->> 'faith' is not null;--> statement-breakpoint
CREATE INDEX `records_by_saint` ON `records` (`campaign`,`kind`,"data" ->> 'saint',`id`) WHERE "data" ->> 'saint' is not null;--> statement-breakpoint
CREATE TABLE `undo_steps` (
	`entry` integer PRIMARY KEY NOT NULL,
	`campaign` integer NOT NULL,
	`undone` integer NOT NULL,
	`images` text NOT NULL,
	FOREIGN KEY (`entry`) REFERENCES `entries`(`seq`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `undo_steps_by_campaign` ON `undo_steps` (`campaign`,`undone`);