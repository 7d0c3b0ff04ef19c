"""The admin's forms for pictures. `WAGTAILIMAGES_IMAGE_FORM_BASE` names the one here."""

from typing import Any

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.translation import gettext as _
from wagtail.images.fields import WagtailImageField
from wagtail.images.forms import BaseImageForm

from .pictures import lightened


class PictureField(WagtailImageField):
    def to_python(self, data: Any) -> Any:
        if getattr(data, "size", 0):
            self.check_image_file_size(data)
            data = SimpleUploadedFile(data.name, lightened(data))
        return super().to_python(data)


class AvatarField(PictureField):
    def validate(self, value: Any) -> None:
        """Wagtail would shrink a sliver to no pixels at all."""
        if value and max(size := value.image.get_size()) > 100 * min(size):
            raise ValidationError(_("This picture is too narrow."))


class ImageForm(BaseImageForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if plain := self.fields.get("file"):
            self.fields["file"] = PictureField(
                label=plain.label, required=plain.required, widget=plain.widget
            )
