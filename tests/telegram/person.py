"""Someone using Telegram, in one chat of the test server."""

import itertools
from datetime import UTC, datetime

# Messages carry their own date, so tests of periods don't depend on the day that they run.
NOON = int(datetime(2026, 3, 18, 12, tzinfo=UTC).timestamp())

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
        api.chats[self.chat["id"]] = self.chat
        self._read = len(self.received)

    def within(self, group):
        return Person(self.api, user=self.user, chat=group, date=self.date)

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
