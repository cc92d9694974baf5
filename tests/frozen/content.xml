<?xml version="1.0" encoding="UTF-8"?>
<!-- A whole game of three floors. Fixtures and snapshots are pinned on it, so it does not follow the stock data. -->
<Content>
  <Rules id="standard" character="porter" mode="normal" consolation="coins"
         ticks="12000" base-speed="20" luck-step="3" luck-cap="95%" least-damage="1"
         attack="0-9999" defense="0-9999" vitality="1-9999" speed="-15-200" luck="-30-200"
         skill-depth="16" skills-per-turn="256" sight="8" arrival="5"
         score-floor="100" score-boss="500" score-gold="1" score-health="50" score-victory="3000"/>
  <Mode id="normal" name="Normal"/>
  <Slot id="weapon" order="10" glyph=")"/>
  <Slot id="body" order="20" glyph="["/>
  <Slot id="ring" order="30" glyph="="/>
  <Tileset id="stone" wall="#875f5f" ground="#af8787"/>

  <Character id="porter" name="Porter">
    <Attributes><Attack>6</Attack><Defense>2</Defense><Vitality>60</Vitality></Attributes>
  </Character>
  <!-- Always wins. -->
  <Character id="giant" name="Giant">
    <Attributes><Attack>999</Attack><Defense>999</Defense><Vitality>9999</Vitality></Attributes>
  </Character>
  <!-- Always dies, within forty turns. -->
  <Character id="candle" name="Candle">
    <Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes>
    <Skills><Skill on="TurnStarted"><Damage bonus="1" target="self"/></Skill></Skills>
  </Character>

  <Mutator id="sharp" name="Sharp">
    <Hero><Skills><Modifier attribute="Attack" bonus="+50%"/></Skills></Hero>
  </Mutator>
  <Mutator id="crowded" name="Crowded"><Floors monsters="+50%"/></Mutator>
  <Mutator id="rich" name="Rich"><Floors treasures="+100%"/></Mutator>

  <Item id="fang" name="Fang" slot="weapon" rarity="rare" tags="blood">
    <Lore>It drinks first.</Lore>
    <Attributes><Attack>3</Attack><Vitality>-2</Vitality></Attributes>
    <Skills><Skill on="Hit" chance="50%"><Vampiric bonus="50%"/></Skill></Skills>
  </Item>
  <Item id="club" name="Club" slot="weapon">
    <Attributes><Attack>2</Attack></Attributes>
    <Skills><Skill on="Hit" chance="25%"><Cripple/></Skill></Skills>
  </Item>
  <Item id="katana" name="名刀 Café" slot="weapon" rarity="uncommon">
    <Lore>“切れ味” is the word.</Lore>
    <Attributes><Attack>5</Attack></Attributes>
  </Item>
  <Item id="burr-coat" name="Burr Coat" slot="body">
    <Attributes><Defense>2</Defense></Attributes>
    <Skills><Skill on="Hurt" chance="50%"><Thorns bonus="100%"/></Skill></Skills>
  </Item>
  <Item id="vest" name="Vest" slot="body">
    <Attributes><Vitality>10</Vitality></Attributes>
    <Skills><Modifier attribute="Attack" bonus="+20%"><If><HealthBelow share="50%"/></If></Modifier></Skills>
  </Item>
  <Item id="signet" name="Signet" slot="ring" rarity="uncommon">
    <Attributes><Luck>5</Luck></Attributes>
    <Skills><Skill on="Healed"><Attribute name="Attack" bonus="+40%"/></Skill></Skills>
  </Item>
  <Item id="quick-band" name="Quick Band" slot="ring"><Attributes><Speed>5</Speed></Attributes></Item>
  <Item id="hot-ring" name="Hot Ring" slot="ring" rarity="never">
    <Skills><Skill on="Moved"><Damage bonus="1" target="self"/></Skill></Skills>
  </Item>

  <Monster id="rat" name="Rat" glyph="r">
    <Lore>Was here first.</Lore>
    <Attributes><Attack>4</Attack><Vitality>7</Vitality></Attributes>
  </Monster>
  <Monster id="spider" name="Spider" glyph="s" notice="3">
    <Attributes><Attack>5</Attack><Vitality>19</Vitality><Speed>4</Speed></Attributes>
    <Skills><Skill on="Hit" chance="25%"><Cripple/></Skill></Skills>
  </Monster>
  <Monster id="oni" name="鬼の王" glyph="O" color="#ff5f5f">
    <Attributes><Attack>12</Attack><Defense>2</Defense><Vitality>50</Vitality></Attributes>
  </Monster>

  <Pickup id="potion" name="Potion" glyph="!" color="#ff87d7"><Heal bonus="10"/></Pickup>
  <Pickup id="coins" name="Coins" glyph="$" color="#ffd700"><Gold bonus="15"/></Pickup>
  <Chest id="crate" name="Crate" color="#d78700">
    <Loot gold="6-14"/>
    <Loot pickups="potion"/>
  </Chest>

  <Profile id="first" floor="1" name="The Hall" tileset="stone" width="24" height="16">
    <Lore>Down you go.</Lore>
    <Layout style="rooms"/>
    <Monsters count="2-3"><Spawn id="rat"/></Monsters>
    <Pickups count="1"><Spawn id="potion"/></Pickups>
    <Treasures count="1-2"><Spawn id="coins"/></Treasures>
    <Chests count="1"><Spawn id="crate"/></Chests>
    <Items count="2"/>
  </Profile>
  <Profile id="second" floor="2" name="The Cave" tileset="stone" width="24" height="16">
    <Layout style="caves"/>
    <Monsters count="3-4"><Spawn id="rat"/><Spawn id="spider"/></Monsters>
    <Pickups count="1"><Spawn id="potion"/></Pickups>
    <Items count="1"/>
    <Shop common="10" uncommon="15" rare="20" legendary="30"/>
  </Profile>
  <Profile id="third" floor="3" name="The Throne" tileset="stone" width="24" height="16">
    <Layout style="rooms"/>
    <Monsters count="1-2"><Spawn id="spider"/></Monsters>
    <Items count="1"/>
    <Boss id="oni"/>
  </Profile>
</Content>
