from django.db import models


class StarterItem(models.Model):
    """What a starter file last installed. It outlives its page, so a deleted one stays deleted."""

    key = models.CharField(max_length=100)
    language = models.CharField(max_length=100)
    digest = models.CharField(max_length=64)
    # The revision that was published from the file; any later one is an editor's.
    revision_number = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "language"], name="one_per_file")]

    def __str__(self) -> str:
        return f"{self.language}/{self.key}"
