# Model-written.
replies:
  too_long: Das ist zu lang. Das Limit liegt bei {{ limit }} Zeichen.
  too_many: Das war zu viel auf einmal. Versuch es in {{ seconds }} Sekunden wieder.
  limit_reached: Dieser Chat hat sein Limit vorerst erreicht. Versuch es bitte später wieder.
  daily_at_most: In diesem Chat kann sich eine Erinnerung höchstens einmal am Tag wiederholen.
  unsupported: Die Nachricht ist leer.

  page.title: Offhand
  page.greeting: Hallo! Wie kann ich helfen?
  page.help: Was kannst du?
  page.placeholder: Nachricht schreiben
  page.send: Senden
  page.stop: Stopp
  page.open: Chat öffnen
  page.close: Chat schließen
  page.conversation: Unterhaltung
  page.you: Du
  page.working: Ich arbeite daran
  page.sending: Wird gesendet …
  page.retry: Noch einmal versuchen
  page.edit: Bearbeiten
  page.offline: Keine Verbindung. Neuer Versuch …
  page.failed: Das ist nicht angekommen. Versuch es bitte noch einmal.
  page.earlier: Frühere Nachrichten anzeigen
  page.latest: Zur neuesten Nachricht
  page.unread: Neue Nachrichten
  page.sources: Quellen
  page.download: Herunterladen
  page.good: Hilfreich
  page.bad: Nicht hilfreich
  page.signed_out: Melde dich auf der Website an, um zu chatten.
  page.private: Dieser Chat ist nicht öffentlich.
  page.operator: Betreiber
  page.admin_token: Admin-Token
  page.token_hint: Es steht in OFFHAND_ADMIN_TOKEN, sonst in der Datei admin_token im Datenordner.
  page.wrong_token: Das ist nicht das Admin-Token.
  page.sign_in: Anmelden
