export * from "../../../../web/embed/embed.ts";
