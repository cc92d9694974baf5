<?xml version="1.0" encoding="UTF-8"?>
<!-- The heroes, each with the item that it starts in and one knack that changes which items are good. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Character id="tinker" name="Tinker" color="#ffffff" items="tinkers-spanner">
    <Lore>Came down to fix a pipe, and has never left anything lying on a floor.</Lore>
    <Attributes><Attack>6</Attack><Defense>2</Defense><Vitality>40</Vitality></Attributes>
    <Skills>
      <Skill on="AbilityUsed"><Attribute name="Attack" bonus="+50%"/><Attribute name="Defense" bonus="+50%"/></Skill>
    </Skills>
  </Character>

  <Item id="tinkers-spanner" name="Tinker's Spanner" slot="weapon" rarity="never">
    <Lore>Adjustable, like most things it is applied to.</Lore>
    <Attributes><Attack>1</Attack></Attributes>
    <Skills>
      <Skill on="Used" name="Whack" per-floor="1"><Aim shape="bolt" range="1"/><Strike/></Skill>
    </Skills>
  </Item>

  <Character id="warden" name="Warden" color="#87afff" items="wardens-door">
    <Lore>Guarded a door for thirty years, and would like to see what was behind it.</Lore>
    <Attributes><Attack>5</Attack><Defense>3</Defense><Vitality>48</Vitality><Speed>-1</Speed></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+40% of Defense"/>
    </Skills>
    <Unlock floors="15">
      <Feat text="Be attacked 12 times in one run with three or more enemies beside you" on="Attacked" count="12">
        <If><AdjacentEnemies count="3-4"/></If>
      </Feat>
    </Unlock>
  </Character>

  <Item id="wardens-door" name="Warden's Door" slot="offhand" rarity="never">
    <Lore>Nobody said that it had to stay on the hinges.</Lore>
    <Attributes><Defense>1</Defense></Attributes>
  </Item>

  <Character id="courier" name="Courier" color="#87d7af" items="couriers-plimsolls">
    <Lore>Has a parcel for the bottom floor, and needs a signature.</Lore>
    <Attributes><Attack>6</Attack><Defense>2</Defense><Vitality>40</Vitality><Speed>2</Speed></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+100% of Speed"/>
    </Skills>
    <Unlock floors="30">
      <Feat text="Leave 3 floors in one run with five or more enemies still on them" on="Descending" count="3">
        <If><EnemiesLeft count="5-9999"/></If>
      </Feat>
    </Unlock>
  </Character>

  <Item id="couriers-plimsolls" name="Courier's Plimsolls" slot="feet" rarity="never">
    <Lore>Resoled so often that only the smell is original.</Lore>
    <Attributes><Speed>1</Speed></Attributes>
  </Item>

  <Character id="barber" name="Barber" color="#ff8787" items="barbers-leech">
    <Lore>Also does surgery. Holds that good health is best shared, forcefully.</Lore>
    <Attributes><Attack>7</Attack><Defense>2</Defense><Vitality>48</Vitality></Attributes>
    <Skills>
      <Skill on="Healed"><Damage bonus="200%" target="adjacent"/></Skill>
      <Skill on="Killed"><Heal bonus="5% of Vitality"/></Skill>
    </Skills>
    <Unlock floors="50">
      <Feat text="Be healed 10 times in one run while still below half health" on="Healed" count="10">
        <If><HealthBelow share="50%"/></If>
      </Feat>
    </Unlock>
  </Character>

  <Item id="barbers-leech" name="Barber's Leech" slot="charm" rarity="never">
    <Lore>Answers to Gerald.</Lore>
    <Attributes><Vitality>2</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" every="5"><Vampiric bonus="1"/></Skill>
    </Skills>
  </Item>

  <Character id="apothecary" name="Apothecary" color="#afd75f" items="apothecarys-gloves">
    <Lore>Struck off for curing the wrong things.</Lore>
    <Attributes><Attack>6</Attack><Defense>2</Defense><Vitality>42</Vitality></Attributes>
    <Skills>
      <Skill on="Inflicted"><Damage bonus="30% of Attack"/></Skill>
    </Skills>
    <Unlock floors="75">
      <Feat text="Inflict 30 harmful statuses in one run" on="Inflicted" count="30"/>
    </Unlock>
  </Character>

  <Item id="apothecarys-gloves" name="Apothecary's Gloves" slot="hands" rarity="never">
    <Lore>Do not shake.</Lore>
    <Attributes><Defense>1</Defense></Attributes>
    <Skills>
      <Skill on="Hit" chance="20%"><Afflict status="poisoned"/></Skill>
    </Skills>
  </Item>

  <Character id="gambler" name="Gambler" color="#ffd75f" items="gamblers-penny">
    <Lore>Bet somebody that it could be done. Cannot remember what the stake was.</Lore>
    <Attributes><Attack>7</Attack><Defense>2</Defense><Vitality>44</Vitality><Luck>12</Luck></Attributes>
    <Skills>
      <Modifier attribute="Luck" bonus="+100%"/>
    </Skills>
    <Unlock floors="100">
      <Feat text="Kill a boss while below a quarter of your health" on="Killed">
        <If><OtherIs tag="mighty"/><HealthBelow share="25%"/></If>
      </Feat>
    </Unlock>
  </Character>

  <Item id="gamblers-penny" name="Gambler's Penny" slot="charm" rarity="never">
    <Lore>Heads on both sides, and it still comes up tails now and then.</Lore>
    <Attributes><Luck>1</Luck></Attributes>
    <Skills>
      <Skill on="Attacking" chance="15%"><Attribute name="Attack" bonus="+75%"/></Skill>
    </Skills>
  </Item>
</Content>
