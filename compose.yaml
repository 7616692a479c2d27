services:
  sexton:
    build: .
    env_file: .env
    environment:
      # This wins over .env, so the database is always on the volume.
      DATABASE_PATH: /data/sexton.db
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
