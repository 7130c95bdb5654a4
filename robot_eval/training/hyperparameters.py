"""What a training run is asked to do."""

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from robot_eval.core.validation import UserModel


class Hyperparameters(UserModel):
    rank: PositiveInt
    epochs: PositiveInt
    learning_rate: PositiveFloat
    seed: NonNegativeInt
    validation_share: float = Field(ge=0, le=0.5)
    max_steps: PositiveInt | None
