replies:
  too_long: That is too long. The limit is {{ limit }} characters.
  too_many: That was too many at once. Try again in {{ seconds }} seconds.
  limit_reached: This chat has reached its limit for now. Please try again later.
  daily_at_most: In this chat, a reminder can repeat once a day at most.
  unsupported: The message is empty.

  # The page's own words.
  page.title: Offhand
  page.greeting: Hello! How can I help?
  page.help: What can you do?
  page.placeholder: Write a message
  page.send: Send
  page.stop: Stop
  page.open: Open the chat
  page.close: Close the chat
  page.conversation: Conversation
  page.you: You
  page.working: Working on it
  page.sending: Sending…
  page.retry: Try again
  page.edit: Edit
  page.offline: No connection. Trying again…
  page.failed: That did not get through. Please try again.
  page.earlier: Show earlier messages
  page.latest: Go to the latest message
  page.unread: New messages
  page.sources: Sources
  page.download: Download
  page.good: Helpful
  page.bad: Not helpful
  page.signed_out: Sign in on the site to chat.
  page.private: This chat is not open to the public.
  page.operator: Operator
  page.admin_token: Admin token
  page.token_hint: It is OFFHAND_ADMIN_TOKEN, or else the file admin_token in the data folder.
  page.wrong_token: That is not the admin token.
  page.sign_in: Sign in
