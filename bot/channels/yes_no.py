"""An approval's answer, where it is typed and not tapped."""

_YES = {
    "y", "yes", "yes please", "ok", "okay", "approve", "approved", "是", "是的", "好", "好的", "批准", "同意",
}  # fmt: skip
_NO = {"n", "no", "no thanks", "deny", "cancel", "否", "不", "不要", "取消", "拒绝"}


def verdict(text: str) -> bool | None:
    """None unless the whole message is a yes or a no: "yes, but only half" approves nothing."""
    words = " ".join(text.replace(",", " ").split()).strip(" .!。！").lower()
    return words in _YES if words in _YES | _NO else None
