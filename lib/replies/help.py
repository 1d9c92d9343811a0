"""What /help says: one screen, with the rest behind buttons."""

OVERVIEW = """\
Tell me what you spend, and ask me about it.

lunch 12.50 at Chipotle
how much on dining this month?
and last month?
which ones?
delete the second one

/undo takes back a change, /clear starts a new thread."""

TOPICS = {
    "Logging": """\
lunch 12.50
$40 gas yesterday
coffee 4 and bagel 3.50
3 tacos at 4 each #lisbon
got paid 2900
refund 20 from Amazon
moved 300 to savings

You can also paste a bank notification.""",
    "Asking": """\
how much at Costco last year?
show groceries over 50
how many coffees this week?
monthly average for dining
biggest purchase in March
where did my money go?
what share was rent?
Uber vs Lyft this year""",
    "Following up": """\
For ten minutes, a short message edits your last question:

how about groceries?
the month before
just Costco
without rent
plus coffee
compared to last month
go back to bills

Reply to an older answer to follow up on that one. /context shows what is in force.""",
    "Changing": """\
make it 15
that was yesterday
move the Costco one to home
delete the second one
undo

Editing your message corrects what it logged.

add a category called kids
rename dining to meals
merge coffee into dining""",
    "Remembering": """\
always leave out rent
Costco is always groceries
my usual is a 4.50 latte at Blue Bottle
I'm in Lisbon until Sunday, use euros
start a kitchen project
I've decided to keep dining under 300
save that

/remember keeps a note, and /forget drops a memory.
/memories, /highlights and /panel show what I keep.""",
    "Files": """\
Send a statement to import it, and any other file or a link to keep it (up to 5 MB).
A photo sent in reply to an entry is attached to it.

show the receipt
use the statement

/assets lists them all.""",
    "Your data": """\
/export sends everything as a CSV file. Send me such a file to import it.
/export memories sends all that I remember, and your files.
/settings has your currency, time zone, and the first day of your week and month.
/erase deletes all that I hold of this chat.""",
}
