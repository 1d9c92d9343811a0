// The Memory screen: what the bot remembers.

import { assets } from "./assets.js";
import { conversation } from "./conversation.js";
import { highlights, history } from "./highlights.js";
import { memories } from "./memories.js";

export const memory = [conversation, memories, assets, highlights, history];
