from django.db import models


class MissedSearch(models.Model):
    """How often some words found nothing. It holds nothing of who asked."""

    LONGEST = 80

    language = models.CharField(max_length=100)
    words = models.CharField(max_length=LONGEST)
    count = models.PositiveBigIntegerField(default=1)
    last_day = models.DateField()

    class Meta:
        ordering = ["-count", "-last_day", "-pk"]
        constraints = [models.UniqueConstraint(fields=["language", "words"], name="one_per_search")]

    def __str__(self) -> str:
        return self.words
