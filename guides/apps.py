from django.apps import AppConfig


class GuidesConfig(AppConfig):
    name = "guides"

    def ready(self) -> None:
        from django.db.models.signals import post_save, pre_delete, pre_save
        from wagtail import signals

        from .editing import checks, publishing
        from .editing.expiry import drop_past_expiry
        from .editing.forms import adjust_admin_forms
        from .editing.menus import rename_trees
        from .editing.translations import note_source
        from .pictures.live import check_may_change
        from .redirects import keep_old_addresses

        adjust_admin_forms()
        signals.copy_for_translation_done.connect(note_source)
        pre_save.connect(checks.before_save)
        pre_save.connect(keep_old_addresses)
        signals.published.connect(checks.check_finished)
        signals.published.connect(drop_past_expiry)
        post_save.connect(rename_trees, "guides.Identity")
        pre_delete.connect(check_may_change, "wagtailimages.Image")
        post_save.connect(publishing.size_new_image, "wagtailimages.Image")
        post_save.connect(publishing.size_identity, "guides.Identity")
        signals.page_published.connect(publishing.make_image_sizes)
