"""What the bot did in a thread before. The timeline has no deleted comments, so they are told by what followed them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.github.labels import Label, Role, default_role, role_by_description
from bot.github.posted import ANSWERED, notice
from bot.github.thread import Event, Thread


@dataclass(frozen=True)
class Traces:
    thread: Thread
    managed: Mapping[str, Label]

    def comment_was_deleted(self) -> bool:
        thread = self.thread
        diagnosis, request = thread.own_comment("diagnosis", "withdrawn"), thread.own_comment("request")
        if diagnosis:
            # Whoever set the label, a request that went with it cannot be ruled out.
            return request is None and any(self._role(event.label) == "needs-info" for event in thread.events)
        roles = {self._role(event.label) for event in self._telling_additions()}
        if request:
            return "family" in roles or notice(request.body) == ANSWERED
        # Other workflows share the account and like the eyes too, so those count only where a label could not.
        reacted = thread.reacted and bool(thread.labels or any(event.label for event in thread.events))
        return bool(roles) or reacted or self._added_only_what_was_left()

    def added(self, name: str) -> bool:
        """Whether the label is on the issue by the bot's doing, and not by another workflow's under its account."""
        additions = self.thread.history(name, "labeled")
        if not additions or not additions[-1].own:
            return False
        if self._role(additions[-1].label) != "failure":
            return True
        # The bot adds this one after a comment, or together with a telling label.
        spoke = [comment.created_at for comment in self.thread.comments if comment.marker]
        telling = [event.created_at for event in self._telling_additions()]
        if spoke and min(spoke) <= additions[-1].created_at:
            return True
        return any(not spoke or time < min(spoke) for time in telling)

    def _telling_additions(self) -> list[Event]:
        """The failure label alone tells nothing: any labeller may add it."""
        return [
            event
            for event in self.thread.events
            if event.kind == "labeled"
            and self._role(event.label) in ("family", "needs-info")
            and (event.own or (event.by_bot and self._lasting_role(event.label)))  # the token may have changed
        ]

    def _added_only_what_was_left(self) -> bool:
        """Whether the account added the failure label after someone else had set the one that goes with it."""
        unrecorded = (name.casefold() for name in self.thread.labels if not self.thread.history(name, "labeled"))
        taken = any(self._role(name) in ("family", "needs-info") for name in unrecorded)
        for event in self.thread.events:
            role = self._role(event.label)
            if taken and event.own and event.kind == "labeled" and role == "failure":
                return True
            taken |= not event.own and role in ("family", "needs-info")
        return False

    def _role(self, name: str) -> Role | None:
        return self.managed[name].role if name in self.managed else self._lasting_role(name)

    def _lasting_role(self, name: str) -> Role | None:
        """What a label meant, if that shows after the settings or the label itself were given another name."""
        return default_role(name) or role_by_description(self.thread.label_descriptions.get(name, ""))


def will_tell(labels: Iterable[Label]) -> bool:
    """Whether adding these shows for good that the bot has commented, whatever the settings later call them."""
    return any(default_role(label.name) in ("family", "needs-info") for label in labels)
