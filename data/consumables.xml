<?xml version="1.0" encoding="UTF-8"?>
<!-- What the belt holds. Amounts follow the hero or the depth, so that a thing saved for later is still worth
     its place. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Consumable id="healing-draught" name="Healing Draught" rarity="common" floors="1-30" color="pink">
    <Lore>Shake well. You probably are already.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="self"/><Heal bonus="35% of Vitality"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="troll-sweat" name="Troll Sweat" rarity="uncommon" floors="3-30" color="green">
    <Lore>Nobody asks how it is collected.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="self"/><Afflict status="mending" turns="16" target="self"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="smelling-salts" name="Smelling Salts" rarity="common" floors="4-30" color="white">
    <Lore>Would wake the dead, who have asked you not to.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="self"/>
        <Cure/>
        <Heal bonus="15% of Vitality"/>
        <Attribute name="Speed" bonus="+40"/>
      </Skill>
    </Skills>
  </Consumable>

  <Consumable id="blink-dust" name="Blink Dust" rarity="common" floors="1-30" color="cyan">
    <Lore>Be somewhere else. Results vary.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="self"/><Blink distance="12"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="fire-flask" name="Fire Flask" rarity="common" floors="1-30" color="orange">
    <Lore>Serve at arm's length, or further.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="burst" range="6"/>
        <Damage bonus="80% of Attack" element="fire"/>
        <Afflict status="burning"/>
        <ChangeTerrain to="flames" target="other"/>
      </Skill>
    </Skills>
  </Consumable>

  <Consumable id="bottled-winter" name="Bottled Winter" grammar="mass" rarity="common" floors="3-30" color="cyan">
    <Lore>A poor year, with a long finish.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="burst" range="6" radius="2"/>
        <Damage bonus="50% of Attack" element="frost"/>
        <Afflict status="chilled" stacks="4" turns="8"/>
      </Skill>
    </Skills>
  </Consumable>

  <Consumable id="rotten-egg" name="Rotten Egg" rarity="common" floors="2-30" color="green">
    <Lore>Laid in a happier century.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="burst" range="6"/>
        <Afflict status="poisoned" stacks="15% of Attack"/>
        <ChangeTerrain to="miasma" target="other"/>
      </Skill>
    </Skills>
  </Consumable>

  <Consumable id="jar-of-lightning" name="Jar of Lightning" rarity="uncommon" floors="5-30" color="yellow">
    <Lore>The hard part was the lid.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="chain" range="6" hits="5" radius="3"/>
        <Damage bonus="120% of Attack" element="shock"/>
      </Skill>
    </Skills>
  </Consumable>

  <Consumable id="bundle-of-darts" name="Bundle of Darts" rarity="common" floors="1-30" color="grey">
    <Lore>The pub will want these back.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="bolt" range="7" hits="4"/><Damage bonus="45% of Attack"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="harpoon" name="Harpoon" rarity="uncommon" floors="3-30" color="blue">
    <Lore>Gets straight to the point, and brings it back.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="row" range="7"/><Damage bonus="130% of Attack"/><Pull distance="6"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="flash-powder" name="Flash Powder" rarity="uncommon" floors="2-30" color="white">
    <Lore>Everybody say cheese.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="sight"/><Afflict status="stunned" turns="3"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="smoke-bomb" name="Smoke Bomb" rarity="common" floors="2-30" color="grey">
    <Lore>An exit, for those who cannot find the door.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="self"/>
        <Afflict status="afraid" target="adjacent"/>
        <Afflict status="veiled" turns="6" target="self"/>
      </Skill>
    </Skills>
  </Consumable>

  <Consumable id="love-letter" name="Love Letter" rarity="rare" floors="4-30" color="pink">
    <Lore>To whom it may concern.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="pick" range="6"/><Afflict status="charmed" turns="15"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="frog-scroll" name="Frog Scroll" rarity="rare" floors="5-30" color="green">
    <Lore>Contains one word, and it is ribbit.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="bolt" range="6"/><Become monster="puzzled-frog" target="other"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="swapping-scroll" name="Swapping Scroll" rarity="uncommon" floors="3-30" color="purple">
    <Lore>Try seeing it from their position.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="pick" range="8"/><Swap/><Afflict status="marked" turns="6"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="treasure-map" name="Treasure Map" rarity="common" floors="1-30" color="brown">
    <Lore>Somebody has already coloured it in.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="self"/><Reveal/><Gold bonus="2 per floor"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="bent-hairpin" name="Bent Hairpin" rarity="uncommon" floors="2-30" color="grey">
    <Lore>Has opened more doors than good manners.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="self"/><Key/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="sugar-cube" name="Sugar Cube" rarity="common" floors="1-30" color="white">
    <Lore>What goes up must have a little lie down.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="self"/><Afflict status="sugar-rush" target="self"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="liquid-granite" name="Liquid Granite" rarity="common" floors="1-30" color="grey">
    <Lore>Drink it before it sets.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="self"/>
        <Afflict status="shielded" stacks="40% of Vitality" turns="20" target="self"/>
      </Skill>
    </Skills>
  </Consumable>

  <Consumable id="raw-steak" name="Raw Steak" rarity="uncommon" floors="1-30" color="red">
    <Lore>Still a little angry.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="self"/>
        <Afflict status="enraged" stacks="5" turns="12" target="self"/>
        <Heal bonus="10% of Vitality"/>
      </Skill>
    </Skills>
  </Consumable>

  <Consumable id="instant-knight" sprite="tinned-knight" name="Instant Knight" rarity="rare" floors="6-30" color="blue">
    <Lore>Just add peril.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="self"/><Summon monster="instant-knight" turns="30"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="black-spot" name="Black Spot" rarity="rare" floors="8-30" color="purple">
    <Lore>A short letter, with a full stop.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="pick" range="7"/><Afflict status="doomed"/><Afflict status="weakened"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="golden-apple" name="Golden Apple" rarity="legendary" floors="1-30" color="yellow">
    <Lore>Keeps the undertaker away.</Lore>
    <Skills>
      <Skill on="Used"><Aim shape="self"/><Grow name="Vitality" bonus="8"/><Heal bonus="50% of Vitality"/></Skill>
    </Skills>
  </Consumable>

  <Consumable id="tin-of-spinach" name="Tin of Spinach" rarity="rare" floors="1-30" color="green">
    <Lore>You are what you are, plus two.</Lore>
    <Skills>
      <Skill on="Used">
        <Aim shape="self"/>
        <Grow name="Attack" bonus="2"/>
        <Push distance="2" target="adjacent"/>
      </Skill>
    </Skills>
  </Consumable>
</Content>
