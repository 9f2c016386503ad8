# A material makes this model a custom item. It plays its `held` animation in either hand.
isEnabled: true
material: BLAZE_ROD
name: '&bStar Wand'
lore:
  - '&7It never quite stops glittering.'
enchantments:
  - minecraft:unbreaking,3
