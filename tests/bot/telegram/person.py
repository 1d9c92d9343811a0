"""Someone using Telegram, in one chat of the test server."""

import itertools
from datetime import UTC, datetime
from functools import partial

# Messages carry their own date, so tests of periods don't depend on the day that they run.
NOON = int(datetime(2026, 3, 18, 12, tzinfo=UTC).timestamp())

# Telegram's stand-ins for whoever writes on behalf of a group, and of a channel.
ANONYMOUS = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
CHANNEL = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}

_ids = itertools.count(7_000_000_001)


def new_group(**fields):
    return {"id": -next(_ids), "type": "supergroup", "title": "Home", **fields}


class Person:
    def __init__(self, api, name="Ann", *, user=None, chat=None, date=NOON):
        self.api = api
        self.user = user or {"id": next(_ids), "is_bot": False, "first_name": name}
        self.id = self.user["id"]
        self.chat = chat or {"id": self.id, "type": "private", "first_name": name}
        self.date = date
        self._as = {}  # the fields of a message that hide who sent it
        api.chats[self.chat["id"]] = self.chat
        self._read = len(self.received)

    def within(self, group):
        return Person(self.api, user=self.user, chat=group, date=self.date)

    def anonymously(self, title=None):
        """As an admin who remains anonymous. Their button presses still name them."""
        self._as = {"from": ANONYMOUS, "sender_chat": self.chat}
        self._as |= {"author_signature": title} if title else {}
        return self

    def as_channel(self, title):
        channel = {"id": -next(_ids), "type": "channel", "title": title}
        self._as = {"from": CHANNEL, "sender_chat": channel}
        return self

    @property
    def received(self):
        return self.api.sent[self.chat["id"]]

    @property
    def texts(self):
        return [sent.text for sent in self.received]

    def send(self, text=None, **fields):
        """Return the update."""
        message = {
            "message_id": next(self.api.message_ids),
            "date": self.date,
            "chat": self.chat,
            "from": self.user,
            **self._as,
            **({"text": text} if text else {}),
            **fields,
        }
        return self.api.push(message=message)

    def send_file(self, name, content, *, size=None, **fields):
        document = {
            **self._uploaded(content),
            "file_name": name,
            "mime_type": "text/csv",
            "file_size": len(content) if size is None else size,
        }
        return self.send(document=document, **fields)

    def send_voice(self, content, seconds=2, **fields):
        return self.send(voice={**self._uploaded(content), "duration": seconds}, **fields)

    def send_photo(self, content, **fields):
        return self.send(photo=[{**self._uploaded(content), "width": 9, "height": 9}], **fields)

    def album(self, *photos, caption, on=0, **fields):
        """Return a function for each item, which sends it. Only one item has the caption."""
        fields["media_group_id"] = str(next(_ids))
        return [
            partial(
                self.send_photo,
                photo,
                message_id=next(self.api.message_ids),
                **({"caption": caption} if caption and number == on else {}),
                **fields,
            )
            for number, photo in enumerate(photos)
        ]

    def _uploaded(self, content):
        file_id = f"file{next(_ids)}"
        self.api.files[file_id] = content
        return {"file_id": file_id, "file_unique_id": file_id}

    def send_sticker(self):
        shape = {"width": 512, "height": 512, "is_animated": False, "is_video": False}
        return self.send(
            sticker={"file_id": "s", "file_unique_id": "s", "type": "regular", **shape}
        )

    def edit(self, update, **changes):
        edit_date = self.date + 60
        return self.api.push(edited_message=update["message"] | changes | {"edit_date": edit_date})

    def react(self, update):
        """A message's first reaction comes as an edit, with nothing changed."""
        message = update.get("message") or update["edited_message"]
        return self.api.push(edited_message={"edit_date": self.date + 60} | message)

    def press(self, sent, label=None, *, data=None):
        query_id = str(next(_ids))
        self.api.unanswered_presses.add(query_id)
        query = {
            "id": query_id,
            "from": self.user,
            "chat_instance": "1",
            "message": sent.message,
            "data": data or sent.buttons[label],
        }
        return self.api.push(callback_query=query)

    async def reply(self):
        """The next message from the bot that this person has not read."""
        await self.api.until(lambda: len(self.received) > self._read)
        self._read += 1
        return self.received[self._read - 1]

    async def ask(self, text, **fields):
        self.send(text, **fields)
        return await self.reply()

    async def tap(self, sent, label=None, *, data=None):
        self.press(sent, label, data=data)
        return await self.reply()
