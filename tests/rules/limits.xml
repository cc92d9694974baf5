<?xml version="1.0" encoding="UTF-8"?>
<!-- Cooldowns, counts, charges, sets and the belt. -->
<Content>
  <Item id="x-slow-mint" name="Slow Mint" slot="ring">
    <Skills><Skill on="Waited" cooldown="3"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="a-cooldown-counts-the-owners-turns">
    <Map>#@#</Map>
    <Hero items="x-slow-mint"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do times="3">wait</Do>
    <Expect gold="1"/>
    <Do>wait</Do>
    <Expect gold="2"/>
  </Scenario>

  <Item id="x-floor-mint" name="Floor Mint" slot="ring">
    <Skills>
      <Skill on="Waited" per-floor="2"><Gold bonus="1"/></Skill>
      <Skill on="Waited" cooldown="99"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-new-floor-renews-uses-and-cooldowns">
    <Map>#@>#</Map>
    <Hero items="x-floor-mint"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do times="3">wait</Do>
    <Expect gold="12"/>
    <Do>east</Do>
    <Do>descend</Do>
    <Do>wait</Do>
    <Expect gold="23"/>
  </Scenario>

  <Item id="x-third-mint" name="Third Mint" slot="ring">
    <Skills><Skill on="Waited" every="3"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="every-third-time">
    <Map>#@#</Map>
    <Hero items="x-third-mint"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do times="2">wait</Do>
    <Expect gold="0"/>
    <Do>wait</Do>
    <Expect gold="1"/>
    <Do times="3">wait</Do>
    <Expect gold="2"/>
  </Scenario>

  <Item id="x-battery" name="Battery" slot="ring">
    <Skills>
      <Skill on="Waited"><Charge bonus="2" most="5"/></Skill>
      <Skill on="Hit"><If><Charges count="3-99"/></If><Damage bonus="1 per charge"/><Spend charges="3"/></Skill>
    </Skills>
  </Item>
  <Item id="x-band" name="Band" slot="ring"/>
  <Scenario id="charges-are-capped-read-and-spent">
    <Map>#@a#</Map>
    <Hero items="x-battery"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do times="4">wait</Do>
    <Do>east</Do>
    <Expect who="a" health="85"/>
    <Do>east</Do>
    <Expect who="a" health="75"/>
  </Scenario>
  <Scenario id="a-dropped-item-keeps-its-charges">
    <Map>#@a#</Map>
    <Hero items="x-battery"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="@" item="x-band"/>
    <Do times="2">wait</Do>
    <Do times="2">take</Do>
    <Do>east</Do>
    <Expect who="a" health="86"/>
  </Scenario>

  <Item id="x-glass" name="Glass" slot="ring">
    <Attributes><Attack>10</Attack></Attributes>
    <Skills><Skill on="Hit"><Destroy/><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="a-destroyed-item-finishes-its-skill">
    <Map>#@a#</Map>
    <Hero items="x-glass"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do times="2">east</Do>
    <Expect gold="1" attack="10"/>
    <Expect who="a" health="70"/>
  </Scenario>

  <Item id="x-trophy" name="Trophy" slot="ring">
    <Skills><Skill on="Killed"><Grow name="Attack" bonus="2"/><Grow name="Vitality" bonus="-5"/></Skill></Skills>
  </Item>
  <Scenario id="growth-outlasts-its-item">
    <Map>#@a#</Map>
    <Hero items="x-trophy"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="1"/>
    <Place at="@" item="x-band"/>
    <Do>east</Do>
    <Do>take</Do>
    <Expect attack="12" vitality="95" health="95"/>
  </Scenario>

  <Item id="x-set-ring" name="Set Ring" slot="ring" tags="x-set">
    <Skills>
      <Modifier attribute="Defense" bonus="+2 per x-set"/>
      <Modifier attribute="Luck" bonus="+1"><If><Wearing tag="x-set" count="2"/></If></Modifier>
    </Skills>
  </Item>
  <Item id="x-joker" name="Joker" slot="head" wild="true"/>
  <Scenario id="a-wild-item-counts-for-every-set">
    <Map>#@#</Map>
    <Hero items="x-set-ring"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="x-joker"/>
    <Expect defense="2" luck="0"/>
    <Do>take</Do>
    <Expect defense="4" luck="1"/>
  </Scenario>

  <Item id="x-tithe" name="Tithe" slot="ring">
    <Skills>
      <Skill on="Waited"><Gold bonus="4"/></Skill>
      <Skill on="GoldGained"><Heal bonus="50%"/><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <Scenario id="gold-gained-does-not-feed-on-itself">
    <Map>#@#</Map>
    <Hero items="x-tithe" health="10"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect gold="5" health="12"/>
  </Scenario>

  <Item id="x-watch" name="Watch" slot="ring">
    <Skills><Modifier attribute="Luck" bonus="+1"><If><EnemiesInSight count="2"/></If></Modifier></Skills>
  </Item>
  <Scenario id="enemies-in-sight-leaves-out-sleepers-and-the-unseen">
    <Map>#b.@ac#d#</Map>
    <Hero items="x-watch"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="1"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-idler" unaware="true"/>
    <Place at="d" monster="x-post"/>
    <Expect luck="1"/>
    <Do>east</Do>
    <Expect luck="0"/>
  </Scenario>

  <Consumable id="x-salve" name="Salve">
    <Skills><Skill on="Used"><Heal bonus="10"/></Skill></Skills>
  </Consumable>
  <Item id="x-habit" name="Habit" slot="ring">
    <Skills>
      <Skill on="AbilityUsed"><Gold bonus="1"/></Skill>
      <Skill on="Used"><Gold bonus="100"/></Skill>
    </Skills>
  </Item>
  <Scenario id="the-belt-fills-by-walking-and-empties-by-use">
    <Map>#@a#</Map>
    <Hero items="x-habit" belt="x-salve" health="10"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" consumable="x-salve"/>
    <Do>east</Do>
    <Do times="2" with="x-salve">use</Do>
    <Expect health="30" gold="2"/>
    <Do>use</Do>
    <Expect gold="103"/>
  </Scenario>
  <Pickup id="x-purse" name="Purse"><Gold bonus="8"/></Pickup>
  <Pickup id="x-shrine" name="Shrine" offer="true" price="5"><Grow name="Attack"/></Pickup>
  <Scenario id="an-offer-waits-to-be-taken-and-paid-for">
    <Map>#@ab#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="x-purse"/>
    <Place at="b" pickup="x-shrine"/>
    <Do times="2">east</Do>
    <Expect gold="8" attack="10"/>
    <Do>take</Do>
    <Expect gold="3" attack="11"/>
  </Scenario>
</Content>
