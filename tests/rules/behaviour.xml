<?xml version="1.0" encoding="UTF-8"?>
<!-- What monsters choose to do. -->
<Content>
  <Monster id="x-sentry" name="Sentry" habit="patrol" notice="3">
    <Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Scenario id="a-patrol-walks-and-pursues-on-sight">
    <Map>#@.........a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-sentry" unaware="true"/>
    <Do times="4">wait</Do>
    <Expect who="a" distance="6-9"/>
    <Do times="12">wait</Do>
    <Expect who="a" distance="1"/>
  </Scenario>

  <Monster id="x-archer" name="Archer" keeps="3">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Used" cooldown="3"><Aim shape="bolt"/><Damage bonus="4"/></Skill></Skills>
  </Monster>
  <Scenario id="an-archer-shoots-and-backs-away">
    <Map>#@a.....#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-archer"/>
    <Do>wait</Do>
    <Expect health="96"/>
    <Do times="2">wait</Do>
    <Expect who="a" distance="3"/>
    <Do times="6">wait</Do>
    <Expect who="a" distance="3-4"/>
    <Expect health="88"/>
  </Scenario>
  <Scenario id="a-cornered-archer-fights">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-archer"/>
    <Do times="2">wait</Do>
    <Expect health="95"/>
  </Scenario>

  <Monster id="x-medic" name="Medic" role="support">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Used"><Aim shape="pick" range="1"/><Heal bonus="10" target="other"/></Skill></Skills>
  </Monster>
  <Scenario id="a-healer-heals-the-worse-hurt">
    <Map>#@..bac#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-medic"/>
    <Place at="b" monster="x-post" health="80"/>
    <Place at="c" monster="x-post" health="20"/>
    <Do>wait</Do>
    <Expect who="b" health="80"/>
    <Expect who="c" health="30"/>
  </Scenario>
  <Scenario id="a-healer-walks-to-the-worse-hurt">
    <Map>
      #b..a..c#
      #.......#
      #...@...#
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-medic"/>
    <Place at="b" monster="x-post" health="80"/>
    <Place at="c" monster="x-post" health="20"/>
    <Do times="3">wait</Do>
    <Expect who="b" health="80"/>
    <Expect who="c" health="30"/>
  </Scenario>
  <Scenario id="a-healer-walks-to-the-nearer-of-two-as-hurt">
    <Map>
      #b....a.c#
      #........#
      #.....@..#
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-medic"/>
    <Place at="b" monster="x-post" health="50"/>
    <Place at="c" monster="x-post" health="50"/>
    <Do times="2">wait</Do>
    <Expect who="b" health="50"/>
    <Expect who="c" health="60"/>
  </Scenario>

  <Monster id="x-alpha" name="Alpha" mind="still" tags="x-leader" notice="2">
    <Attributes><Vitality>100</Vitality></Attributes>
  </Monster>
  <Monster id="x-whelp" name="Whelp" follows="x-leader" notice="0">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills>
      <Skill on="Woke"><Grow name="Luck"/></Skill>
      <Skill on="AllyDied"><Grow name="Attack"/></Skill>
    </Skills>
  </Monster>
  <Scenario id="a-pack-wakes-with-its-leader">
    <Map>#@.a...b.c#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-alpha" unaware="true"/>
    <Place at="b" monster="x-whelp" unaware="true"/>
    <Place at="c" monster="x-dozer" unaware="true"/>
    <Do>wait</Do>
    <Expect who="b" luck="1"/>
    <Expect who="c" luck="0"/>
  </Scenario>
  <Scenario id="a-follower-rallies-to-its-leader">
    <Map>#@...b..c.a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-alpha"/>
    <Place at="b" monster="x-whelp"/>
    <Do times="3">wait</Do>
    <Expect who="b" at="c"/>
  </Scenario>
  <Scenario id="a-follower-cut-off-from-its-leader-hunts">
    <Map>#@...bc..a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-alpha"/>
    <Place at="b" monster="x-whelp"/>
    <Place at="c" terrain="x-chasm"/>
    <Do times="3">wait</Do>
    <Expect who="b" distance="1"/>
  </Scenario>
  <Scenario id="allies-who-see-a-death-hear-of-it">
    <Map>#@a.b#c#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="1"/>
    <Place at="b" monster="x-whelp" unaware="true"/>
    <Place at="c" monster="x-whelp"/>
    <Do>east</Do>
    <Expect who="b" attack="2"/>
    <Expect who="c" attack="1"/>
  </Scenario>

  <Monster id="x-gong" name="Gong" mind="still">
    <Attributes><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Hurt"><Alarm/></Skill></Skills>
  </Monster>
  <Scenario id="an-alarm-wakes-allies-in-sight">
    <Map>#@a.b#c#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-gong"/>
    <Place at="b" monster="x-whelp" unaware="true"/>
    <Place at="c" monster="x-whelp" unaware="true"/>
    <Do>east</Do>
    <Expect who="b" luck="1"/>
    <Expect who="c" luck="0"/>
  </Scenario>

  <Monster id="x-coward" name="Coward" flees="50%">
    <Attributes><Attack>60</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Scenario id="a-coward-runs-however-hard-it-hits">
    <Map>#@a...#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-coward" health="55"/>
    <Do>east</Do>
    <Expect health="100"/>
    <Expect who="a" distance="2"/>
  </Scenario>
  <Scenario id="a-cornered-coward-fights">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-coward" health="55"/>
    <Do>east</Do>
    <Expect health="40"/>
  </Scenario>

  <Monster id="x-conjurer" name="Conjurer">
    <Attributes><Attack>1</Attack><Vitality>10</Vitality></Attributes>
    <Skills><Skill on="Used"><Summon monster="x-imp" most="2"/></Skill></Skills>
  </Monster>
  <Scenario id="a-summoners-creatures-vanish-with-it">
    <Map>#@a...#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-conjurer"/>
    <Do times="4">wait</Do>
    <Expect monsters="3"/>
    <Do>east</Do>
    <Expect monsters="0"/>
  </Scenario>

  <Monster id="x-hunter" name="Hunter" hates="x-beast">
    <Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Monster id="x-beast" name="Beast" tags="x-beast">
    <Attributes><Attack>4</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Scenario id="rivals-fight-each-other">
    <Map>#@#ab#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-hunter"/>
    <Place at="b" monster="x-beast"/>
    <Do times="2">wait</Do>
    <Expect who="a" health="92"/>
    <Expect who="b" health="80"/>
  </Scenario>

  <Monster id="x-hound" name="Hound" ally="true">
    <Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Scenario id="an-ally-hunts-the-heros-enemies">
    <Map>#@a..b#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-hound"/>
    <Place at="b" monster="x-post"/>
    <Do times="3">wait</Do>
    <Expect who="b" health="90"/>
    <Expect health="100"/>
  </Scenario>
  <Scenario id="an-ally-follows-and-gives-way">
    <Map>#a@.....#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-hound"/>
    <Do>west</Do>
    <Expect who="a" at="@" health="100"/>
    <Do times="6">east</Do>
    <Do times="2">wait</Do>
    <Expect who="a" distance="1-2"/>
  </Scenario>

  <Monster id="x-demon" name="Demon" hostile="true">
    <Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Item id="x-pact" name="Pact" slot="ring">
    <Skills><Skill on="Used"><Summon monster="x-demon"/></Skill></Skills>
  </Item>
  <Scenario id="a-hostile-summon-turns-on-its-summoner">
    <Map>#@.#</Map>
    <Hero items="x-pact"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>use</Do>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="90"/>
  </Scenario>

  <Monster id="x-magpie" name="Magpie" loots="true">
    <Attributes><Attack>1</Attack><Vitality>10</Vitality></Attributes>
  </Monster>
  <Item id="x-spur" name="Spur" slot="ring">
    <Attributes><Attack>4</Attack></Attributes>
    <Skills><Skill on="Hit"><Damage bonus="2"/></Skill></Skills>
  </Item>
  <Scenario id="a-looter-uses-an-item-and-drops-it">
    <Map>#@ia#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-magpie"/>
    <Place at="i" item="x-spur"/>
    <Do times="2">wait</Do>
    <Expect who="a" wears="x-spur"/>
    <Do>wait</Do>
    <Expect health="93"/>
    <Do times="2">east</Do>
    <Do>take</Do>
    <Expect wears="x-spur"/>
  </Scenario>

  <Monster id="x-ditherer" name="Ditherer" mind="any" hates="x-dead">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Scenario id="a-plan-is-kept-for-three-turns-1" seed="1">
    <Map>#@d..a..db#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-ditherer"/>
    <Place at="b" monster="x-ghoul"/>
    <Do times="3">wait</Do>
    <Expect who="a" at="d"/>
  </Scenario>
  <Scenario id="a-plan-is-kept-for-three-turns-2" seed="2">
    <Map>#@d..a..db#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-ditherer"/>
    <Place at="b" monster="x-ghoul"/>
    <Do times="3">wait</Do>
    <Expect who="a" at="d"/>
  </Scenario>
  <Scenario id="a-plan-is-kept-for-three-turns-3" seed="3">
    <Map>#@d..a..db#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-ditherer"/>
    <Place at="b" monster="x-ghoul"/>
    <Do times="3">wait</Do>
    <Expect who="a" at="d"/>
  </Scenario>

  <Monster id="x-gambler" name="Gambler" mind="lottery">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Item id="x-girth" name="Girth" slot="ring">
    <Skills><Skill on="Hurt"><Gold bonus="1"/><Heal bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="a-lottery-mind-hesitates-one-turn-in-ten">
    <Map>#@a#</Map>
    <Hero items="x-girth"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-gambler"/>
    <Do times="1000">wait</Do>
    <Expect gold="870-930"/>
  </Scenario>

  <Monster id="x-schemer" name="Schemer">
    <Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes>
    <Skills>
      <Skill on="Used"><Aim shape="pick"/><Damage bonus="5"/></Skill>
      <Skill on="Used" cooldown="2"><Aim shape="pick"/><Damage bonus="30"/></Skill>
    </Skills>
  </Monster>
  <Scenario id="the-best-mind-picks-what-hurts-most">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-schemer"/>
    <Do>wait</Do>
    <Expect health="70"/>
    <Do>wait</Do>
    <Expect health="60"/>
  </Scenario>

  <Monster id="x-bomber" name="Bomber">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Used"><Aim shape="burst"/><Damage bonus="20"/></Skill></Skills>
  </Monster>
  <Scenario id="a-monster-does-not-blast-its-own-side">
    <Map>#b@c...a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-bomber"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Do>wait</Do>
    <Expect health="100"/>
    <Expect who="b" health="100"/>
  </Scenario>
</Content>
