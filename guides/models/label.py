from django.db import models
from django.utils.translation import gettext_lazy as _


class Label(models.Model):
    """An editor's words for one of the interface's messages, in one language."""

    language = models.CharField(max_length=100)
    # The English source text, after its context if it has one, as gettext joins them.
    key = models.TextField()
    text = models.TextField()

    class Meta:
        verbose_name, verbose_name_plural = _("label"), _("labels")
        default_permissions = ["change"]
        constraints = [models.UniqueConstraint(fields=["language", "key"], name="one_wording")]

    def __str__(self) -> str:
        return self.text
