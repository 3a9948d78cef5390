replies:
  household.usage: |
    Ein Haushalt teilt Listen, Notizen und Termine.
    /household create gründet einen, und /household invite gibt einen Code für eine weitere Person.
    /household join CODE tritt einem bei, und /household leave verlässt ihn.
    /household members zeigt, wer dabei ist, und /household remove NAME entfernt jemanden.
    /household nickname Mama, Mutti legt fest, wie die anderen dich nennen können.
    /household link in einer Gruppe verbindet sie damit, und /household unlink löst sie wieder.
  household.created: Ich habe deinen Haushalt{{ " „" ~ name ~ "“" if name }} angelegt. /household invite gibt einen Code zum Beitreten.
  household.invited: |
    Gib diese Zeile weiter. Wer sie mir im privaten Chat schickt, tritt bei. Sie gilt einmal, eine Woche lang.
    /household join {{ code }}
  household.joined: |
    Du bist im Haushalt: {{ names | listing }}.
    „Unsere Einkaufsliste“ ist jetzt die gemeinsame. Was du hattest, bleibt privat.
  household.newcomer: "{{ name }} ist deinem Haushalt beigetreten."
  household.members: |
    {{ name or "Dein Haushalt" }}:
    {% for member in members %}
    • {{ member.name }}{{ " (" ~ member.nicknames | join(", ") ~ ")" if member.nicknames }}{{ ", verwaltet ihn" if loop.first }}
    {% endfor %}
    {{ "Verbundene Gruppen: " ~ groups if groups }}
  household.remove_whom: |
    Ich weiß nicht, wen du meinst.
    {% for member in members %}
    {{ member.name }}: /household remove {{ member.id }}
    {% endfor %}
  household.removed: Ich habe {{ name }} aus dem Haushalt entfernt.
  household.put_out: Du wurdest aus dem Haushalt entfernt. Deine privaten Listen und Notizen bleiben dir.
  household.last_member: Du bist das letzte Mitglied. Wenn du gehst, werden die gemeinsamen Listen, Notizen und Termine endgültig gelöscht. Wenn du das willst, schick „/household leave jetzt“.
  household.left: Du hast den Haushalt verlassen. {{ "Du warst das letzte Mitglied, daher habe ich alles Gemeinsame gelöscht." if last else "Was du geteilt hast, bleibt bei den anderen." }}
  household.linked: Diese Gruppe ist jetzt mit deinem Haushalt verbunden. Mitglieder haben hier die gemeinsamen Listen, Notizen und Termine, und alle in der Gruppe können meine Antworten lesen. Eine ältere Liste der Gruppe kommt mit „teile die Einkaufsliste“ dazu.
  household.unlinked: Diese Gruppe ist mit keinem Haushalt mehr verbunden.
  household.nicknamed: "{{ 'Die anderen können dich jetzt ' ~ names | join(', ') ~ ' nennen.' if names else 'Du hast jetzt keinen Spitznamen. So setzt du einen: /household nickname Mama' }}"
  household.approval: Das wird mit deinem Haushalt geteilt.
  household.erasing: Du verlässt damit auch deinen Haushalt, und deine geteilten Notizen werden gelöscht. Bist du das letzte Mitglied, auch alles Gemeinsame.
  household.none: Du bist in keinem Haushalt. Schick mir im privaten Chat /household create oder die Zeile aus einer Einladung.
  household.none_here: Diese Gruppe ist nicht mit deinem Haushalt verbunden. Ein Mitglied verbindet sie mit /household link.
  household.already: Du bist schon in einem Haushalt. Zum Wechseln schick zuerst /household leave.
  household.bad_code: Der Code ist falsch, benutzt oder abgelaufen. Ein Mitglied bekommt mit /household invite einen neuen.
  household.in_private: Schick mir das im privaten Chat.
  household.in_group: Schick das in der Gruppe, die du meinst.
  household.not_linked: Diese Gruppe ist mit keinem Haushalt verbunden.
  household.linked_elsewhere: Diese Gruppe ist mit einem anderen Haushalt verbunden. Eines seiner Mitglieder muss zuerst /household unlink schicken.
  household.owner_only: Nur wer den Haushalt verwaltet, kann jemanden entfernen.
  household.anonymous: Ein Haushalt muss wissen, wer du bist, und dieser Chat nennt keinen Nutzer.
  household.taken: So heißt schon ein anderes Mitglied.
  household.too_long: Das ist zu lang. Ein Name darf 40 Zeichen haben, und du darfst fünf Spitznamen haben.
  household.full: Dieser Haushalt ist voll.
  household.many_groups: Dein Haushalt hat schon so viele Gruppen, wie er darf.
  household.many_invitations: Es sind zu viele Einladungen offen. Nutze eine davon oder warte, bis sie ablaufen.
