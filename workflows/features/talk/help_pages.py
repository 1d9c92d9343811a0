"""What /help says: one screen, with the rest behind buttons."""

from lib.translation import tr, translatable

# Translators: the short lines in all help pages are things to type. Give ones that the bot reads.
OVERVIEW = translatable("""\
Tell me what you spend, and ask me about it.

lunch 12.50 at Chipotle
how much on dining this month?
and last month?
which ones?
delete the second one
budget 400 a month for dining
what's due this week?

/undo takes back a change, /redo puts it back, /clear starts a new thread.""")

TOPICS = {
    translatable("Logging"): translatable("""\
lunch 12.50
$40 gas yesterday
coffee 4 and bagel 3.50
3 tacos at 4 each #lisbon
got paid 2900
refund 20 from Amazon
moved 300 to savings

You can also paste a bank notification."""),
    translatable("Accounts"): translatable("""\
my checking balance is 5200
I owe 430 on my Visa
groceries 80 from checking
paid 300 to my Visa from checking
checking balance
net worth
how much is safe to spend?

/accounts shows them all. A statement sets its account's balance."""),
    translatable("Voice and receipts"): translatable("""\
Say any of this in a voice note of up to a minute.
I quote what I heard, and ask before I change anything.

Send a photo, a screenshot or a PDF of a receipt. Tap Yes to log it, or first put it right:

make it 15
that was groceries

A caption overrides the receipt. One for an entry that you already have is attached to it."""),
    translatable("Asking"): translatable("""\
how much at Costco last year?
show groceries over 50
how many coffees this week?
monthly average for dining
biggest purchase in March
where did my money go?
what share was rent?
Uber vs Lyft this year"""),
    translatable("Following up"): translatable("""\
For ten minutes, a short message edits your last question:

how about groceries?
the month before
just Costco
without rent
plus coffee
compared to last month
go back to bills

Reply to an older answer to follow up on that one. /context shows what is in force."""),
    translatable("Changing"): translatable("""\
make it 15
that was yesterday
move the Costco one to home
delete the second one
30 of that was home
move all Costco to groceries
tag 9 to 14 August as lisbon
undo
redo

A change to several entries asks first. Editing your message corrects what it logged.

add a category called kids
rename dining to meals
merge coffee into dining"""),
    translatable("Charts"): translatable("""\
chart it
dining by month
spending trend this year
why was November so high?
cash flow last month
what's my savings rate?

After a comparison, “why?” names what makes up the difference."""),
    translatable("Budgets"): translatable("""\
budget 400 a month for dining
how much is left for dining?
and groceries?
am I on track?
remove the dining budget

/budgets shows them all. I mention one as you cross 80% and 100% of it."""),
    translatable("Recurring"): translatable("""\
/subscriptions lists the payments that repeat.

what's due this week?
rent 1850 every month on the 1st
cleaner 60 every other Friday
what's scheduled?
stop logging rent

A scheduled entry logs itself on its day, and your statement won't count it again."""),
    translatable("Digest"): translatable("""\
send me a weekly digest
monthly digest on the last day at 8pm
stop the digest

Reply to a digest to ask more about its week or month. /digest shows what is set."""),
    translatable("Shared costs"): translatable("""\
dinner 60 split with Sam
lent Sam 200
Sam paid me back 30
who owes me?

Only your share counts as your spending. /balances shows who owes whom."""),
    translatable("Households"): translatable("""\
Add me to a group for a shared ledger. I note who paid, and each of you has your own thread.

how much did we spend this month?
how much did I spend?
by person
pizza 36 split 3 ways
Ben paid 90 for electricity
split everything equally
who owes whom?
paid Anna back 12

I keep out of your chatter. If I miss something, send it as a reply to any message of mine.
Unless I am an admin there or my privacy mode is off, Telegram hides plain messages from me."""),
    translatable("Remembering"): translatable("""\
always leave out rent
Costco is always groceries
my usual is a 4.50 latte at Blue Bottle
I'm in Lisbon until Sunday, use euros
start a kitchen project
I've decided to keep dining under 300
save that

/remember keeps a note, and /forget drops a memory.
/memories, /highlights and /panel show what I keep."""),
    translatable("Files"): translatable("""\
Send a statement to import it, and any other file or a link to keep it (up to 5 MB).
A photo sent in reply to an entry is attached to it.

show the receipt
use the statement

/assets lists them all."""),
    translatable("Your data"): translatable("""\
/duplicates goes through the rows that may be the same money.
/export sends everything as a CSV file. Send me such a file to import it.
/export memories sends all that I remember, and your files.
/settings has your currency, time zone, and the first day of your week and month.
/language changes the language that I read and write.
/erase deletes all that I hold of this chat."""),
}


def topic_about(words: str) -> str:
    """The first topic with all these words in its title, else its first line, else its text."""
    if words in TOPICS:  # a button holds the untranslated title
        return words
    stems = [word.removesuffix("s") for word in words.casefold().split()]
    pages = [
        *((title, tr(title)) for title in TOPICS),
        *((title, tr(text).partition("\n")[0]) for title, text in TOPICS.items()),
        *((title, tr(text)) for title, text in TOPICS.items()),
    ]
    having = (title for title, text in pages if all(stem in text.casefold() for stem in stems))
    return next(having, "") if stems else ""
