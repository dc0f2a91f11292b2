export const help = {
  about: 'Watch a hero fight a line of enemies.',
  rules: [
    'The hero fights the enemies one by one, striking first. An attack hits (70%) for ATK minus DEF, is critical (20%) for twice ATK minus DEF, or misses (10%). HP carries over. At 30% HP or less the hero takes a medicine, if any is left, and is whole again.',
    'Each win brings a sword (30%, ATK +50%), a shield (30%, DEF +50%) or a medicine (40%). The hero loses at 0 HP, or on meeting an enemy whose DEF is at least twice their ATK.',
    'The top 5 of a campaign goes by most enemies defeated.',
  ],
};
