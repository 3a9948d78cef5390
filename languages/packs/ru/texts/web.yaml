# Model-written.
replies:
  too_long: "Слишком длинно. Предел в символах: {{ limit }}."
  too_many: Слишком много сразу. Попробуй снова через {{ seconds }} с.
  limit_reached: Лимит этого чата пока исчерпан. Попробуй позже.
  daily_at_most: В этом чате напоминание может повторяться не чаще раза в день.
  unsupported: Сообщение пустое.

  page.title: Offhand
  page.greeting: Привет! Чем помочь?
  page.help: Что ты умеешь?
  page.placeholder: Напиши сообщение
  page.send: Отправить
  page.stop: Остановить
  page.open: Открыть чат
  page.close: Закрыть чат
  page.conversation: Переписка
  page.you: Ты
  page.working: Работаю над этим
  page.sending: Отправляется…
  page.retry: Повторить
  page.edit: Изменить
  page.offline: Нет связи. Пробую снова…
  page.failed: Не дошло. Попробуй ещё раз.
  page.earlier: Показать более ранние сообщения
  page.latest: К последнему сообщению
  page.unread: Новые сообщения
  page.sources: Источники
  page.download: Скачать
  page.good: Полезно
  page.bad: Не помогло
  page.signed_out: Войди на сайте, чтобы написать в чат.
  page.private: Этот чат закрыт для посетителей.
  page.operator: Оператор
  page.admin_token: Токен администратора
  page.token_hint: Это OFFHAND_ADMIN_TOKEN или файл admin_token в папке данных.
  page.wrong_token: Это не токен администратора.
  page.sign_in: Войти
