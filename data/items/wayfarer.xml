<?xml version="1.0" encoding="UTF-8"?>
<!-- Wayfarer: a fresh start on each new floor, and strength while you stay fresh. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="pilgrims-staff" name="Pilgrim's Staff" slot="weapon" rarity="common" floors="14-23" tags="travel">
    <Lore>Has been everywhere, and leaned on most of it.</Lore>
    <Attributes><Attack>8</Attack><Vitality>8</Vitality></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Heal bonus="4 per travel"/></Skill>
      <Skill on="Hit">
        <If><HealthAtLeast share="80%"/></If>
        <Cripple target="beside-other"/>
        <Damage bonus="25%"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="tattered-map" name="Tattered Map" slot="offhand" rarity="uncommon" floors="18-29" tags="travel">
    <Lore>It says "you are here", with growing alarm.</Lore>
    <Attributes><Defense>4</Defense><Vitality>11</Vitality></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Reveal/><Heal bonus="10"/></Skill>
      <Modifier attribute="Speed" bonus="+3"><If><HealthAtLeast share="75%"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="miners-helmet" name="Miner's Helmet" slot="head" rarity="common" floors="24-30" tags="travel">
    <Lore>Down is the only direction it respects.</Lore>
    <Attributes><Defense>5</Defense><Vitality>15</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+25%"><If><HealthAtLeast share="70%"/></If></Modifier>
      <Skill on="NextDungeonReached"><Charge bonus="25" most="25"/></Skill>
      <Skill on="TakingDamage"><If><Charges/></If><Absorb/></Skill>
    </Skills>
  </Item>

  <Item id="oilskin-coat" name="Oilskin Coat" slot="body" rarity="common" floors="1-6" tags="travel">
    <Lore>Proof against rain, and other things that drip.</Lore>
    <Attributes><Defense>1</Defense><Vitality>4</Vitality></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Heal bonus="8"/></Skill>
      <Skill on="Afflicted"><Cure status="soaked"/></Skill>
    </Skills>
  </Item>

  <Item id="hitchhikers-glove" name="Hitchhiker's Glove" slot="hands" rarity="uncommon" floors="4-11" tags="travel">
    <Lore>The thumb is worn right through.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Gold bonus="4 per travel"/></Skill>
      <Skill on="Hurt" per-floor="1">
        <If><HealthBelow share="25%"/><AdjacentEnemies/></If>
        <Blink distance="20"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="hobnail-boots" name="Hobnail Boots" slot="feet" rarity="common" floors="9-16" tags="travel">
    <Lore>A thousand miles begin with a single kick.</Lore>
    <Attributes><Attack>2</Attack><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Moved"><If><EnemiesInSight/></If><Charge bonus="1" most="4"/></Skill>
      <Skill on="Attacking"><If><Charges/></If><Attribute name="Attack" bonus="+12% per charge"/><Spend/></Skill>
    </Skills>
  </Item>

  <Item id="bedroll" name="Bedroll" slot="cloak" rarity="rare" floors="14-21" tags="travel">
    <Lore>Five more minutes.</Lore>
    <Attributes><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Heal bonus="25% of Vitality"/><Cripple target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="brass-compass" name="Brass Compass" slot="amulet" rarity="uncommon" floors="18-29" tags="travel">
    <Lore>Points down, and has never been wrong.</Lore>
    <Attributes><Attack>4</Attack><Vitality>11</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+2 per travel"/>
      <Modifier attribute="Defense" bonus="+2 per travel"/>
      <Skill on="NextDungeonReached"><Heal bonus="8"/></Skill>
    </Skills>
  </Item>

  <Item id="homesick-ring" name="Homesick Ring" slot="ring" rarity="legendary" floors="22-30" tags="travel">
    <Lore>Every staircase reminds it of another.</Lore>
    <Attributes><Attack>6</Attack><Vitality>18</Vitality></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Heal bonus="50% of missing health"/></Skill>
      <Modifier attribute="Attack" bonus="-25%"><If><HealthBelow share="40%"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="tin-kettle" name="Tin Kettle" slot="charm" rarity="rare" floors="1-6" tags="travel">
    <Lore>Few depths cannot be improved by tea.</Lore>
    <Attributes><Vitality>5</Vitality></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Heal bonus="20% of Vitality"/></Skill>
    </Skills>
  </Item>
</Content>
