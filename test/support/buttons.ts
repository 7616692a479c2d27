export const labels = (heard) => heard.buttons.map(({ label }) => label);
