<?xml version="1.0" encoding="UTF-8"?>
<!-- Who acts when. -->
<Content>
  <Monster id="t-gnat" name="Gnat" extends="x-brute">
    <Attributes><Attack>1</Attack></Attributes>
  </Monster>
  <Monster id="t-wasp" name="Wasp" extends="x-brute">
    <Attributes><Attack>1</Attack><Speed>20</Speed></Attributes>
  </Monster>
  <Monster id="t-slug" name="Slug" extends="x-brute">
    <Attributes><Attack>1</Attack><Speed>-10</Speed></Attributes>
  </Monster>
  <Scenario id="the-hero-acts-first">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute" health="10"/>
    <Expect health="100"/>
    <Do>east</Do>
    <Expect health="100"/>
    <Expect who="a" alive="false"/>
  </Scenario>

  <!-- The wasp acts at 0 and 300. At 600 both are due. -->
  <Scenario id="a-tie-goes-to-the-hero">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-wasp"/>
    <Do>wait</Do>
    <Expect health="98"/>
    <Do>wait</Do>
    <Expect health="96"/>
  </Scenario>

  <Scenario id="half-speed-acts-every-other-turn">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-slug"/>
    <Do>wait</Do>
    <Expect health="99"/>
    <Do>wait</Do>
    <Expect health="99"/>
    <Do>wait</Do>
    <Expect health="98"/>
  </Scenario>

  <Scenario id="the-slowest-hero-gives-four-turns-away">
    <Map>#@a#</Map>
    <Hero><Attributes><Speed>-99</Speed><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-gnat"/>
    <Do>wait</Do>
    <Expect health="96"/>
  </Scenario>

  <!-- 571 ticks an action: 21 take 11991, and 22 take 12562. -->
  <Scenario id="ticks-round-down">
    <Map>#@a#</Map>
    <Hero><Attributes><Speed>1</Speed><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-gnat"/>
    <Do times="21">wait</Do>
    <Expect health="80"/>
    <Do>wait</Do>
    <Expect health="79"/>
  </Scenario>

  <Monster id="t-hare" name="Hare" extends="x-brute">
    <Attributes><Attack>1</Attack><Speed>1</Speed></Attributes>
  </Monster>
  <!-- Its 22nd action falls at 11991, just before the hero is due at 12000. -->
  <Scenario id="a-monsters-ticks-round-down">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-hare"/>
    <Do times="20">wait</Do>
    <Expect health="78"/>
  </Scenario>

  <Monster id="t-first" name="First" extends="x-brute">
    <Attributes><Attack>1</Attack></Attributes>
    <Skills><Skill on="TurnStarted"><Heal bonus="50" target="adjacent"/></Skill></Skills>
  </Monster>
  <Scenario id="a-tie-between-monsters-goes-to-the-oldest">
    <Map>#a@b#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="b" monster="x-brute"/>
    <Place at="a" monster="t-first"/>
    <Do>wait</Do>
    <Expect health="99"/>
  </Scenario>

  <Scenario id="age-is-the-order-of-placing">
    <Map>#a@b#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-first"/>
    <Place at="b" monster="x-brute"/>
    <Do>wait</Do>
    <Expect health="89"/>
  </Scenario>

  <Item id="t-wings" name="Wings" slot="feet">
    <Attributes><Speed>20</Speed></Attributes>
  </Item>
  <Scenario id="an-action-is-timed-once-it-is-resolved">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-wasp"/>
    <Place at="@" item="t-wings"/>
    <Do>take</Do>
    <Expect health="99"/>
  </Scenario>

  <Monster id="t-clock" name="Clock" extends="x-post">
    <Attributes><Attack>10</Attack></Attributes>
    <Skills><Skill on="TurnStarted Waited"><Damage bonus="5" target="adjacent"/></Skill></Skills>
  </Monster>
  <Scenario id="a-still-minds-turns-pass">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-clock"/>
    <Do times="3">wait</Do>
    <Expect health="85"/>
  </Scenario>

  <Scenario id="a-best-mind-pursues-and-attacks">
    <Map>#@..a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do times="2">wait</Do>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="90"/>
  </Scenario>

  <Scenario id="nobody-attacks-on-a-diagonal">
    <Map>
      @#
      #a
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do times="3">wait</Do>
    <Expect health="100"/>
  </Scenario>

  <Scenario id="opening-a-chest-takes-a-turn-and-clears-its-tile">
    <Map>#a@bc#</Map>
    <Hero health="50"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-gnat"/>
    <Place at="b" chest="x-crate"/>
    <Place at="c" pickup="x-tonic"/>
    <Do>east</Do>
    <Expect health="49" gold="0"/>
    <Do>east</Do>
    <Do>east</Do>
    <Expect health="54"/>
  </Scenario>

  <Item id="t-metronome" name="Metronome" slot="charm">
    <Skills><Skill on="TurnStarted"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="turn-started-comes-before-the-command">
    <Map>#@>#</Map>
    <Hero items="t-metronome"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Expect gold="1"/>
    <Do>wait</Do>
    <Expect gold="2"/>
    <Do>east</Do>
    <Do>descend</Do>
    <Expect gold="4" floor="2"/>
  </Scenario>

  <Monster id="t-troll" name="Troll" extends="x-brute">
    <Attributes><Attack>1</Attack></Attributes>
    <Skills><Skill on="TurnStarted"><Heal bonus="3"/></Skill></Skills>
  </Monster>
  <Scenario id="monsters-hear-turn-started">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-troll" health="50"/>
    <Expect who="a" health="50"/>
    <Do times="2">wait</Do>
    <Expect who="a" health="56"/>
  </Scenario>

  <Monster id="t-mayfly" name="Mayfly" extends="x-brute">
    <Skills><Skill on="TurnStarted"><Damage bonus="100" target="self"/></Skill></Skills>
  </Monster>
  <Scenario id="dying-at-turn-start-loses-the-turn">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-mayfly"/>
    <Do>wait</Do>
    <Expect health="100"/>
    <Expect who="a" alive="false"/>
  </Scenario>
</Content>
