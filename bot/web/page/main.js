import { assets } from "./assets.js";
import { conversation } from "./conversation.js";
import { highlights, history } from "./highlights.js";
import { telegramTheme } from "./launch.js";
import { follow } from "./live.js";
import { memories } from "./memories.js";
import { joinTelegram } from "./telegram.js";

if (telegramTheme) joinTelegram(telegramTheme);
follow(conversation, memories, assets, highlights, history);
