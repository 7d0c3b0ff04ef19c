from django.db import models

from play.engine.rules import Rules
from play.reading.records import parse_rules


class Tally(models.Model):
    """The totals of reported games that compare with each other."""

    day = models.CharField(max_length=10, blank=True)  # a daily deal's date, else empty
    draw = models.PositiveSmallIntegerField()
    order = models.CharField(max_length=12)
    passes = models.PositiveSmallIntegerField(default=0)  # the limit, or 0
    kind = models.CharField(max_length=12)
    coached = models.BooleanField()
    played = models.BigIntegerField(default=0)
    won = models.BigIntegerField(default=0)
    minutes = models.JSONField(default=list)  # at [n], the wins that took about n minutes

    class Meta:
        constraints = [
            # `day` leads, so that reading the totals never passes over the years of daily deals.
            models.UniqueConstraint(
                fields=["day", "draw", "order", "passes", "kind", "coached"], name="play_one_tally"
            )
        ]

    def __str__(self) -> str:
        return f"{self.rules.key}, {self.kind}: {self.won} of {self.played}"

    @property
    def rules(self) -> Rules:
        return parse_rules(vars(self) | {"passes": self.passes or None})


class DayTotal(models.Model):
    """The games that were reported on one day, for the dashboard."""

    DAYS_KEPT = 90

    day = models.DateField()
    draw = models.PositiveSmallIntegerField()
    language = models.CharField(max_length=100)
    played = models.BigIntegerField(default=0)
    won = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "draw", "language"], name="play_one_day_total")
        ]

    def __str__(self) -> str:
        return f"{self.day}: {self.won} of {self.played}"


class Receipt(models.Model):
    """Remembers how a game was counted, for as long as it could be reported again."""

    token = models.CharField(max_length=64, primary_key=True)
    begun = models.DateField(db_index=True)
    tally = models.ForeignKey(Tally, models.CASCADE, db_index=False)
    # With a constraint, deleting an old day would read every receipt.
    day_total = models.ForeignKey(
        DayTotal, models.DO_NOTHING, null=True, db_index=False, db_constraint=False
    )
    won = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.token
