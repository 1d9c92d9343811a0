"""What a chat has asked the bot to remember, and what that does to entries and answers."""

from lib.intents.housekeeping import ExportMemory
from lib.language.commands import Command
from workflows.features.memory.completing import complete, read_draft
from workflows.features.memory.corrections import noticing_a_correction
from workflows.features.memory.ending import count_again, end_project, end_trip
from workflows.features.memory.exporting import export_memory, offering_the_rest
from workflows.features.memory.in_questions import answer_of_usual, learning_from_questions
from workflows.features.memory.intents import (
    AnswerOfUsual,
    CountAgain,
    DeleteMemories,
    EditMemory,
    EndProject,
    EndTrip,
    Forget,
    Keep,
    ListMemories,
    Refile,
    Remember,
    RewordMemory,
    ShowMemory,
    ShowUsualCategories,
    SuggestMemories,
    ToggleMemory,
    TogglePin,
)
from workflows.features.memory.keeping import counting_uses
from workflows.features.memory.managing import (
    delete_memories,
    edit_memory,
    forget,
    list_memories,
    reword_memory,
    show_memory,
    toggle_memory,
    toggle_pin,
)
from workflows.features.memory.reading import candidates
from workflows.features.memory.records import Memories
from workflows.features.memory.refiling import refile
from workflows.features.memory.remembering import (
    keep,
    remember,
    show_usual_categories,
    suggest_memories,
)
from workflows.features.memory.wording import meaning
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={
        "remember": Command(lambda text: Remember(text) if text else SuggestMemories()),
        "memories": Command.of(ListMemories()),
        "forget": Command(Forget),
    },
    readers=[candidates],
    read_further=read_draft,
    complete=complete,
    actions={
        Remember: remember,
        Keep: keep,
        Refile: refile,
        SuggestMemories: suggest_memories,
        EndTrip: end_trip,
        EndProject: end_project,
        CountAgain: count_again,
        ShowUsualCategories: show_usual_categories,
        ListMemories: list_memories,
        ShowMemory: show_memory,
        EditMemory: edit_memory,
        ToggleMemory: toggle_memory,
        TogglePin: toggle_pin,
        RewordMemory: reword_memory,
        DeleteMemories: delete_memories,
        Forget: forget,
        AnswerOfUsual: answer_of_usual,
        ExportMemory: export_memory,
    },
    observers=[counting_uses, noticing_a_correction, learning_from_questions, offering_the_rest],
    records=[Memories()],
)


__all__ = [
    "FEATURE",
    "DeleteMemories",
    "EditMemory",
    "Keep",
    "Remember",
    "SuggestMemories",
    "ToggleMemory",
    "TogglePin",
    "meaning",
]
