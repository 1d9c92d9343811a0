import zlib

from tests.bot.telegram.harness import eventually, everything_stored, running, settled
from tests.workflows.features.statements.test_pdfs import LOCKED, PASSWORD
from workflows.turn import Workflow


async def test_a_pdfs_password_leaves_no_trace_in_the_files(api, database, ann, tmp_path):
    def is_gone():
        return all(PASSWORD.encode() not in file.read_bytes() for file in tmp_path.glob("*.db*"))

    async with running(api, database, Workflow(database)):
        ann.send_file("march.pdf", LOCKED)
        assert "password" in (await ann.reply()).text
        answer = ann.send(PASSWORD)
        assert "Imported 3" in (await ann.reply()).text
        await settled(api, database)
        await eventually(is_gone)
        ann.react(answer)
        await settled(api, database)
    stored = repr(await everything_stored(database))
    assert PASSWORD not in stored
    assert str(zlib.crc32(PASSWORD.encode())) not in stored
