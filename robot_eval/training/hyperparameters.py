"""What a training run is asked to do."""

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from robot_eval.core.validation import UserModel


class Hyperparameters(UserModel):
    rank: PositiveInt = 16
    epochs: PositiveInt = 1
    learning_rate: PositiveFloat = 8e-4
    seed: NonNegativeInt = 0
    validation_share: float = Field(0.02, ge=0, le=0.5)
    max_steps: PositiveInt | None = None
