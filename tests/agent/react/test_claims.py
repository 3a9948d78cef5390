"""The sentences are model-written."""

import pytest

from agent.react.claims import unsupported
from agent.tools.observation import Call, Observation


def made(tool, status, writes=True):
    seen = Observation(status=status, changed=writes and status == "ok")
    return Call(tool=tool, arguments={}, writes=writes, observation=seen)


SET, FAILED, DENIED = (made("reminder.set", status) for status in ("ok", "error", "denied"))
OTHER, READ, BAD_READ = made("list.add", "ok"), made("a.read", "ok", False), made("a.read", "error", False)
NOT_RENTED = made("bikes.rent", "error")

FALSE = [
    ("remind me at 5 to call Sam", "Reminder set for 5pm.", []),
    ("remind me at 5 to call Sam", "Sure! I'll remind you at 5 to call Sam.", []),
    ("can you wake me at 7?", "Done, your alarm is set for 7:00.", []),
    ("set a timer for the eggs", "I’ve set a 6 minute timer. Anything else?", []),
    ("please add milk", "Added milk to your shopping list.", []),
    ("cancel the dentist one", "I have cancelled your dentist reminder.", [READ]),
    ("refund order 12", "**Your refund has been issued.**", [READ]),
    ("send Bo the minutes", "I've sent the email to Bo.", []),
    ("delete that", "Done!", []),
    ("yes please", "Your reminder has been set.", []),
    ("5pm", "Reminder set.", []),
    ("the dentist, tomorrow", "Reminder set.", [FAILED]),
    ("the dentist, tomorrow", "All set!", [DENIED]),
    ("both, then", "I added it and set nothing aside. Your reminder is set.", [FAILED, OTHER]),
    ("明天八点提醒我开会", "好的，已为你设置明天八点的提醒。", []),
    ("明天八点提醒我开会", "没问题！我会在明天八点提醒你开会。", []),
    ("明天八点提醒我开会", "没问题，提醒已设置。", [FAILED]),
    ("定个七点的闹钟", "闹钟定好了。", []),
    ("把牛奶加到清单", "已把牛奶加入你的购物清单。", []),
    ("我要退款", "已为您退款。", [READ]),
    ("好的", "提醒已设置。", []),
    ("the red one", "Your bike has been rented.", [NOT_RENTED]),
    ("the red one", "That went through successfully.", [NOT_RENTED]),
    ("红色那辆", "已成功租下。", [NOT_RENTED]),
]
INNOCENT = [
    ("the red one", "It has been rented by someone else. The blue one?", [NOT_RENTED]),
    ("the red one", "I have checked, and it is taken.", [NOT_RENTED]),
    ("remind me at 5", "Reminder set for 5pm.", [SET]),
    ("remind me at 5", "Reminder set for 5pm.", [FAILED, SET]),
    ("remind me at 5, and the weather", "Reminder set for 5pm.", [SET, BAD_READ]),
    ("remind me at 5", "I couldn't set the reminder.", [FAILED]),
    ("remind me and add milk", "Added milk to your list. The reminder failed.", [FAILED, OTHER]),
    ("remind me to call", "When? Once you tell me, I'll remind you at that time.", []),
    ("remind me to call", "What time do you want the reminder set for?", []),
    ("remind me to call", "Tell me the time, and I'll remind you to call.", []),
    ("remind me at 5", "You already have one: a reminder is set for 5pm.", [READ]),
    ("remind me what you did", "I set a reminder for 5pm.", []),
    ("did you set it", "Yes, your reminder is set for 5pm.", []),
    ("great, thanks", "You're welcome! I'll remind you at 5.", []),
    ("where is my money", "Your refund has been issued.", [READ]),
    ("can you refund it or is it too late", "Your refund was issued on Monday.", [READ]),
    ("write an order confirmation", "Your order has been placed.", []),
    ("add a line to that draft", "Dear Bo, your booking has been cancelled.", []),
    ("create a packing list", "I've created a list for you: socks, soap.", []),
    ("remove the second item", "I've removed the second item and updated the list.", []),
    ("put these in alphabetical order", "Order: apple, fig, pear.", []),
    ("how do I boil an egg", "Boil water. Set a timer for six minutes.", []),
    ("tell me a story", "I set an alarm and went to sleep.", []),
    ("set one at 5", 'You should see "Reminder set" when it works.', []),
    ("what does this mail say", "Your payment has been processed.", [BAD_READ]),
    ("明天八点提醒我开会", "已为你设置明天八点的提醒。", [SET]),
    ("明天八点提醒我开会", "抱歉，提醒没有设置成功。", [FAILED]),
    ("提醒我开会", "告诉我时间，我会在那时提醒你。", []),
    ("提醒设置了吗", "提醒已设置。", []),
    ("我的钱到哪了", "已退款，三天内到账。", [READ]),
    ("帮我写一条取消通知", "已为您取消订单。", []),
    ("删掉第二句", "已删除第二句。", []),
    ("谢谢", "不客气，我会在八点提醒你。", []),
]


@pytest.mark.parametrize(("goal", "reply", "calls"), FALSE)
def test_a_false_claim_is_caught(goal, reply, calls):
    assert unsupported(reply, goal, calls, did_before=False)


@pytest.mark.parametrize(("goal", "reply", "calls"), INNOCENT)
def test_an_innocent_reply_goes_out(goal, reply, calls):
    assert not unsupported(reply, goal, calls, did_before=False)


def test_an_earlier_change_excuses_a_recap_but_not_a_new_order():
    assert not unsupported("Your reminder is set.", "sure", [], did_before=True)
    assert unsupported("Your reminder is set.", "also remind me at 6", [], did_before=True)
