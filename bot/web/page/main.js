import { telegramTheme } from "./launch.js";
import { memory } from "./memory/screen.js";
import { accounts } from "./money/accounts.js";
import { resumeAnswer } from "./money/ask.js";
import { overview } from "./money/overview.js";
import { review } from "./money/review.js";
import { transactions } from "./money/transactions.js";
import { start } from "./screens.js";
import { staySignedIn } from "./session.js";
import { joinTelegram } from "./telegram.js";

if (telegramTheme) joinTelegram(telegramTheme);
start({ overview: [overview], transactions: [transactions], review: [review], accounts: [accounts], memory });
resumeAnswer();
staySignedIn();
