const APPROVAL = `make+|made * sense, do+ * justice, do+ the job|trick, get+ the job done,
  hit+ the mark|spot, hit+|strike+ the right, fit+ the bill, pass+ muster, pass+ the smell|sniff|eye,
  cut+ it, up to scratch|par|snuff|standard|standards, up to the task|job|mark, fit for purpose,
  live+ up to, measure+ up, stand+ the test, hold+ up, hold+|hang+ together, come+ together,
  meet+|exceed+ * expectations|needs, meet+|raise+|clear+ * bar, pull+ its|their weight,
  earn+ its|their keep|place, second to none, a cut above, spot on, on point, just right,
  go+ the extra mile, leave+ * to be desired, ready for prime time, in good|better|great shape,
  worth the|it|reading|using, worthy of, add+|deliver+|provide+|bring+ real|genuine value,
  nail+ it|the, age+ well|gracefully, the right level|amount|balance|tone|place|abstraction|size|length,
  the right granularity|depth|note|moment|things|questions|call, high standard|standards,
  best|good|modern|sound practice|practices, industry standards, solid|dry|kiss principles,
  clean code, common sense, good taste, done right, get+ * right, is|are ok|okay|alright|sound|dry`;

const EFFECT_ON_PEOPLE = `a joy|pleasure|breeze|delight|treat|pain|chore|mess|nightmare|cinch|snap,
  a piece of cake, second nature, like a charm|dream|glove|pro, like magic|butter|clockwork,
  easy on the eye|eyes, out of * way, get+ in * way, at a glance, with ease|confidence|care|grace,
  no|without|little|minimal * trouble|difficulty|fuss|hassle|friction|confusion|surprises|guesswork,
  find+ their|your|his|her way, inspire+, instil+|instill+, delight|delights, wow+, impress+,
  resonate+, evoke+, exude+, radiate+, captivate+, entice+, overwhelm|overwhelms, confuse|confuses,
  frustrate|frustrates, annoy|annoys, distract|distracts, reassure|reassures, empower+,
  build+|earn+|win+|convey+ * trust|confidence|credibility, make+|leave+ * impression, peace of mind,
  catch+|draw+|guide+|please+|lead+ the eye, grab+|hold+|capture+ * attention, turn+ heads,
  draw+|pull+ * reader|readers|people|players|users|visitors in, come|comes|coming back for more,
  keep+ * engaged|hooked|interested, put+ * at ease, speak+ for itself|themselves, speak+ to * audience,
  speak+ * user's|users|customer's language, respect+ * time|intelligence, cognitive load,
  learning curve, mental model, least surprise, sense of, scratch+ * head|heads, hand holding`;

const STYLE = `pops, make+ * pop|shine|sing, shine|shines, sing|sings,
  sparkle|sparkles, stand+ out, blend+ in, room to breathe, breathe|breathes, come+ alive|to life,
  bring+ * to life, tie+ * together, wow factor, attention to detail, rough edges, work of art,
  read|reads|flow|flows well|cleanly|naturally|smoothly|nicely|easily, tell+ a|the * story,
  capture+|convey+|reflect+|embody+|honour+|honor+ * spirit|essence|gist|personality|values|intent|vision,
  true to, in keeping|harmony|tune with, get+ * across, to the point, paint+ * picture,
  code smell|smells, spaghetti, technical|tech debt is, reinvent+ the wheel, do+ one thing well,
  unnecessary complexity|abstraction|abstractions|indirection|clutter|detail|steps, where * expect+,
  as * would expect, where it|they belong|belongs, break+ a sweat, miss+|skip+ a beat, in stride,
  in no time, in a flash|snap, blink of an eye, as * as possible, to a minimum, under control`;

export const IDIOMS = [APPROVAL, EFFECT_ON_PEOPLE, STYLE].join();
