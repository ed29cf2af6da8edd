"""Open families of records: a member is found by its tag, wherever it is declared."""

from typing import Any, ClassVar

from pydantic import BeforeValidator, ValidationInfo

from core.problem.model import Record


class Tagged(Record):
    """A family's base names its `tag`, and each member gives that field a Literal with a default."""

    tag: ClassVar[str]
    members: ClassVar[dict[str, type["Tagged"]]]

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if "tag" in vars(cls):
            cls.members = {}
            return
        name = cls.model_fields[cls.tag].default
        if cls.members.setdefault(name, cls) is not cls:
            raise TypeError(f"{cls.members[name].__name__} already has the {cls.tag} {name!r}.")


def any_member(family: type[Tagged]) -> BeforeValidator:
    """For a stored field: `Annotated[SerializeAsAny[Base], any_member(Base)]`."""

    def read(data: object, info: ValidationInfo) -> object:
        if not isinstance(data, dict):
            return data
        if (member := family.members.get(str(data.get(family.tag)))) is None:
            raise ValueError(f"there is no such {family.tag}")
        return member.model_validate(data, context=info.context)

    return BeforeValidator(read)
