# Model-written.
intents:
  - name: reminder.other
    slots:
      who: &who
        pattern: >-
          (?P<one>(?:(?:mon|ma|mes|notre|nos|la|les) )?(?!(?:moi|nous|toi|vous|lui|elles?|eux|mon|ma|mes|notre|nos|la|les?|une?|que|quel\w*|qui|quoi|quand|comment|combien|midi|minuit|nouveau|demain|partir|chaque|voix|haute|de|en|et|si)\b)\p{L}[\p{L}-]+(?: (?-i:\p{Lu}\p{Ll}+))?)(?:(?:, (?&one))* et (?:à )?(?&one))?|tout le monde|toute la famille
      when: {ask: "Quand dois-je le rappeler ?"}
      what: {ask: "Que dois-je rappeler ?"}
    patterns:
      - "[{when}] (rappelle|rappelez|rappeler|rappel) [{when}] (à|aux) {who} [{when}] [de|d'|que|qu'] {what} [{when}] |
        (rappelle|rappelez|rappeler|rappel) à {who} {when}"
      - "[{when}] (fais|faites|faire) penser à {who} [{when}] (à|au|aux|de|d') {what} [{when}]"
      - "(mets|crée|programme|envoie) un rappel (à|pour) {who} [{when}] (pour|de|d') {what} [{when}]"
      - "(((dis|dites|dire|écris|écrire) (à|aux)|préviens|prévenir|prévenez|avertis|informe) {who} {when}|{when}
        ((dis|dites|dire|écris|écrire) (à|aux)|préviens|prévenir|prévenez|avertis|informe) {who})
        (de|d'|que|qu') {what}"
    examples:
      - "rappelle à [Bea](who) [à 17h](when) de [nourrir les poissons](what)"
  - name: reminder.nag_other
    slots: {who: *who, when: &since {ask: "À partir de quand ?"}}
    patterns:
      - "(rappelle|rappelez|rappeler|rappel) à {who} [{when}] (de|d') {what} [{when}] jusqu'à ce (que ce soit fait|qu'
        (il|elle) le fasse)"
  - name: reminder.tell
    slots: {who: *who}
    patterns:
      - "((dis|dites|dire|écris|écrire) (à|aux)|préviens|prévenir|prévenez|avertis|informe) {who} [de|d'|que|qu'] {what}
        | (envoie|envoyer) un message à {who} [disant|pour dire] [que|qu'] {what}"
    examples:
      - "dis à [Bea](who) que [le dîner est prêt](what)"
  - name: reminder.nag
    slots: &nag {what: {ask: "Que dois-je continuer à te rappeler ?"}, when: *since}
    patterns:
      - "[et] [{when}] ((continue|continuez) (à|de) me [le] rappeler|(relance|harcèle) moi) [{when}] [[de|d'|pour]
        {what} [{when}]] [(jusqu'à ce que ((ce|ça) soit fait|c'est fait|je (le fasse|l'aie fait|confirme|te dise
        stop))|tant que (ce n'est|c'est) pas fait)]"
      - "[{when}] rappelle [le] moi [{when}] [[de|d'] {what} [{when}]] (jusqu'à ce que ((ce|ça) soit fait|c'est fait|je
        (le fasse|l'aie fait|confirme|te dise stop))|tant que (ce n'est|c'est) pas fait)"
    examples:
      - "continue à me rappeler de [sortir les poubelles](what) jusqu'à ce que ce soit fait"
  - name: reminder.set_and_nag
    slots: *nag
    patterns:
      - "rappelle moi [{when}] (de|d') {what} [{when}] et (continue [(à|de) me le rappeler]|insiste|relance moi)
        [(jusqu'à ce que ((ce|ça) soit fait|c'est fait|je (le fasse|l'aie fait|confirme|te dise stop))|tant que
        (ce n'est|c'est) pas fait)]"
  - name: reminder.done
    patterns:
      - "arrête de me (relancer|harceler|le rappeler) | le rappel [(de|d'|pour) {which}] est fait"
  - name: reminder.done_it
    patterns:
      - "[oui|ok|voilà|bon] ([c'est] (fait|fini|terminé)|je l'ai fait|j'ai (fini|terminé))"
  - name: reminder.decline
    slots:
      who: &sender
        pattern: >-
          (?:(?:mon|ma) )?(?!(?:moi|nous|toi|vous|lui|elles?|eux|mon|ma|mes|notre|nos|la|les?|une?|que|quel\w*|qui|quoi|quand|comment|combien|midi|minuit|nouveau|demain|partir|chaque|voix|haute|de|en|et|si|son|musique|télé|volume)\b)\p{L}[\p{L}-]+(?: (?-i:\p{Lu}\p{Ll}+))?
    patterns:
      - "([je] refuse|refuser|[je] décline|décliner) [[le|ce] rappel [(de|d') {who}] [pour {which}]]"
  - name: reminder.mute
    slots: {who: *sender}
    patterns:
      - "(mets|mettre) [les (rappels|messages) (de|d')] {who} en sourdine | (bloque|bloquer|plus de|je ne veux plus de)
        [les] (rappels|messages) (de|d') {who}"
  - name: reminder.unmute
    slots: {who: *sender}
    patterns:
      - "(réactive|réactiver|débloque|débloquer) [les (rappels|messages) (de|d')] {who} | (enlève|retire) la sourdine
        (de|d'|pour) {who}"
  - name: reminder.list_for
    slots: {about: *sender}
    patterns:
      - "[mes|les] rappels pour {about} | quels rappels (ai je|j'ai) [mis] pour {about}"
  - name: reminder.cancel_for
    slots: {which: *sender}
    patterns:
      - "arrête de rappeler à {which}"
replies:
  reminder.other: |-
    {% if problem is defined %}{{ problem }}
    {% else %}{{ "Je le rappelle à " ~ names | listing if names else "Je te le rappelle" }} {{ repeats ~ ", d'abord " if repeats }}{{ time }} : {{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.tell: |-
    {% if problem is defined %}{{ problem }}
    {% else %}Je le dis à {{ names | listing }} : {{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.nag: |-
    Je te le rappelle {{ repeats ~ ", d'abord " if repeats }}{{ time }} : {{ what }}
    Dis « c'est fait » pour que j'arrête.
  reminder.done: |-
    {% if choices is defined %}Lequel est fait ?
    {% elif done %}👍 J'arrête de te le rappeler : {{ done }}
    {% elif bare is defined %}👍
    {% else %}Rien n'attend d'être fait. Dis « mes rappels » pour voir ce qui est réglé.{% endif %}
  reminder.decline: |-
    {% if choices is defined %}Lequel refuses-tu ?
    {% elif declined %}Refusé : {{ declined }}. Je préviens {{ name }}.
    {% else %}Tu n'as pas de tel rappel de quelqu'un d'autre.{% endif %}
  reminder.mute: |-
    {% if problem is defined %}{{ problem }}
    {% elif muted %}Tu ne recevras plus de rappels ni de messages de {{ names | listing }}. Dis « réactive {{ who }} » pour les recevoir à nouveau.
    {% else %}Tu recevras à nouveau les rappels et les messages de {{ names | listing }}.{% endif %}
  reminder.other.undone: '{{ "je ne le rappellerai pas à " ~ names | listing if names else "je ne te le rappellerai pas" }} ({{ what }}).'
  reminder.nag.undone: je n'insisterai pas ({{ what }}).
  reminder.done.undone: je continue à te le rappeler ({{ done }}).
  reminder.mute.undone: les rappels de {{ names | listing }} sont comme avant.
  reminder.for: "{{ time }}, pour {{ names | listing }}"
  reminder.their_time: "{{ time }}, heure de {{ zone }}, soit {{ own }} pour toi"
  reminder.until_done: "{{ rule }} ou jusqu'à ce que ce soit fait"
  reminder.each_until_done: "{{ rule }}, chaque fois jusqu'à ce que ce soit fait"
  reminder.there: Pour {{ name }} ({{ zone }}), c'est {{ time }}.
  reminder.from_others: |-
    De la part des autres :
    {% for one in reminders %}
    • {{ one.sender }} : {{ one.what }}, {{ one.repeats ~ ", prochaine fois " if one.repeats }}{{ one.time }}
    {% endfor %}
  reminder.from: |-
    {% if kind == "message" %}💬 {{ name }} te dit : {{ what }}{% else %}⏰ Rappel de {{ name }} : {{ what }}{% endif %}
    {{- " (en retard : c'était prévu " ~ time ~ ")" if late }}
  reminder.how_to_refuse: Tu peux dire « refuser » ou « mets {{ name }} en sourdine ».
  reminder.how_to_stop: >-
    {{ "C'est mon dernier rappel." if last else "Dis « c'est fait » pour que j'arrête." }}
  reminder.was_declined: "{{ name }} a refusé : {{ what }}"
  reminder.was_done: "{{ name }} l'a fait : {{ what }}"
  reminder.was_not_sent: "{{ why }} Ceci n'a pas été transmis : {{ what }}"
  reminder.muted_you: "{{ name }} a mis tes rappels et tes messages en sourdine."
  reminder.had_enough: "{{ name }} a reçu de toi {{ most }} rappels et messages en un jour, c'est le maximum."
  reminder.no_household: >-
    Je ne peux joindre que les membres de ton foyer, et tu n'en as pas. Crée-en un avec /household create.
    {{- " Veux-tu que je te le rappelle à toi ?" if offer }}
  reminder.alone: >-
    Il n'y a encore personne d'autre dans ton foyer. Invite quelqu'un avec /household invite.
    {{- " Veux-tu que je te le rappelle à toi ?" if offer }}
  reminder.nobody: Personne d'autre dans ton foyer ne s'appelle {{ name }}. De qui parles-tu ?
  reminder.several: Plusieurs membres s'appellent {{ name }}. De qui parles-tu ?
  reminder.me: Me le rappeler à moi
  reminder.unknown_name: Personne d'autre dans ton foyer ne s'appelle {{ who }}, je n'ai donc rien fait. Vois /household.
  reminder.nobody_to_reach: Je ne peux joindre que les membres de ton foyer, et tu n'y as personne. Vois /household.
  reminder.not_a_message: Je ne transmets que tes propres mots, donc je n'ai rien envoyé. Écris-les en entier, comme « dis à Bea que le dîner est prêt ».
  reminder.pestering: Un rappel pour quelqu'un d'autre se répète au plus une fois par heure, je n'ai donc rien réglé.
  reminder.too_many_for_one: Tu as déjà 20 rappels pour cette personne, c'est le maximum. Annules-en un d'abord.
  reminder.past_there: Cette heure est déjà passée là-bas, je n'ai donc rien réglé.
background:
  - que dois-je dire à Bea
  - ne dis pas à Bea pour la fête
  - Paul me rappelle mon oncle
  - comment dire à mon chef que je pars
  - mets la télé en sourdine
