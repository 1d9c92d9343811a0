import { telegramTheme } from "./launch.js";
import { memory } from "./memory/screen.js";
import { start } from "./screens.js";
import { joinTelegram } from "./telegram.js";

if (telegramTheme) joinTelegram(telegramTheme);
start({ overview: [], transactions: [], review: [], accounts: [], memory });
