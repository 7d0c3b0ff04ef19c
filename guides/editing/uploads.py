"""The admin's forms for pictures. `WAGTAILIMAGES_IMAGE_FORM_BASE` names the one here."""

from typing import Any

from django.core.exceptions import ValidationError
from django.forms import FileField
from django.utils.translation import gettext as _
from wagtail.images.fields import WagtailImageField
from wagtail.images.forms import BaseImageForm

from guides.pictures.live import check_may_change
from guides.pictures.normalise import Normalised


class PictureField(WagtailImageField):
    def to_python(self, data: Any) -> Normalised | None:
        if not FileField.to_python(self, data):
            return None
        self.check_image_file_size(data)
        return Normalised(data)


class AvatarField(PictureField):
    def validate(self, value: Normalised | None) -> None:
        """Wagtail would shrink a sliver to no pixels at all."""
        if value and max(value.dimensions) > 100 * min(value.dimensions):
            raise ValidationError(_("This picture is too narrow."))


class ImageForm(BaseImageForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if plain := self.fields.get("file"):
            self.fields["file"] = PictureField(
                label=plain.label, required=plain.required, widget=plain.widget
            )

    def clean(self) -> Any:
        if self.instance.pk:
            check_may_change(self.instance)
        data = super().clean()
        if getattr(data.get("file"), "was_animated", False) and "title" in data:
            # The title is the one thing that each way of uploading shows next.
            note = _("(a still: animation is not kept)")
            data["title"] = f"{data['title'].removesuffix(note).strip()[:200]} {note}"
        return data
