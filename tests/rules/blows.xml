<?xml version="1.0" encoding="UTF-8"?>
<!-- The four steps of a blow. -->
<Content>
  <Scenario id="damage-rounds-down">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-armoured-post"/>
    <Do>east</Do>
    <Expect who="a" health="98"/>
  </Scenario>

  <Scenario id="a-blow-deals-at-least-one">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>1</Attack><Vitality>9</Vitality></Attributes></Hero>
    <Place at="a" monster="x-armoured-post"/>
    <Do>east</Do>
    <Expect who="a" health="99"/>
  </Scenario>

  <Scenario id="no-attack-against-no-defense-deals-one">
    <Map>#@a#</Map>
    <Hero><Attributes><Vitality>9</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do>east</Do>
    <Expect who="a" health="99"/>
  </Scenario>

  <Monster id="t-colossus" name="Colossus" extends="x-post">
    <Attributes><Defense>9999</Defense><Vitality>9999</Vitality></Attributes>
  </Monster>
  <Scenario id="the-largest-blow-does-not-overflow">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>9999</Attack><Vitality>9</Vitality></Attributes></Hero>
    <Place at="a" monster="t-colossus"/>
    <Do>east</Do>
    <Expect who="a" health="5000"/>
  </Scenario>

  <Scenario id="nothing-misses-crits-or-regenerates">
    <Map>#@a#</Map>
    <Hero health="50"><Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do times="90">east</Do>
    <Do times="100">wait</Do>
    <Expect health="50"/>
    <Expect who="a" health="10"/>
  </Scenario>

  <Item id="t-tithe" name="Tithe" slot="weapon">
    <Skills><Skill on="Hit"><Gold bonus="100%"/></Skill></Skills>
  </Item>
  <Scenario id="hit-carries-the-health-lost-not-the-damage">
    <Map>#@a#</Map>
    <Hero items="t-tithe"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="3"/>
    <Do>east</Do>
    <Expect gold="3"/>
  </Scenario>

  <Item id="t-jab" name="Jab" slot="weapon">
    <Skills>
      <Skill on="Attacking"><Damage bonus="5"/></Skill>
      <Skill on="Hit"><Gold bonus="1"/></Skill>
      <Skill on="Killed"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-target-killed-by-attacking-is-not-struck">
    <Map>#@a#</Map>
    <Hero items="t-jab"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="5"/>
    <Do>east</Do>
    <Expect gold="10"/>
  </Scenario>

  <Monster id="t-snare" name="Snare" extends="x-post">
    <Skills><Skill on="Attacked"><Damage bonus="100"/></Skill></Skills>
  </Monster>
  <Scenario id="an-attacker-killed-by-attacked-strikes-no-blow">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-snare"/>
    <Do>east</Do>
    <Expect alive="false"/>
    <Expect who="a" health="100"/>
  </Scenario>

  <Monster id="t-ghost" name="Ghost" extends="x-post">
    <Skills>
      <Skill on="Attacked"><Cancel/><Heal bonus="1"/></Skill>
      <Skill on="Attacked"><Damage bonus="7"/></Skill>
    </Skills>
  </Monster>
  <!-- Attacking has dealt its 5 by the time Attacked is cancelled. -->
  <Scenario id="a-cancelling-skill-finishes-and-no-other-hears">
    <Map>#@a#</Map>
    <Hero items="t-jab"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-ghost"/>
    <Do>east</Do>
    <Expect health="100" gold="0"/>
    <Expect who="a" health="96"/>
  </Scenario>

  <Item id="t-limp" name="Limp" slot="feet">
    <Skills>
      <Skill on="Waited"><Cripple target="self"/></Skill>
      <Skill on="Attacking"><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-crippled-attack-raises-nothing-and-spends-the-turn">
    <Map>#@a#</Map>
    <Hero items="t-limp"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-gnat"/>
    <Do>wait</Do>
    <Do>east</Do>
    <Expect gold="0" health="98"/>
    <Expect who="a" health="100"/>
    <Do>east</Do>
    <Expect gold="1"/>
    <Expect who="a" health="90"/>
  </Scenario>

  <Scenario id="cripple-does-not-stack-and-outlasts-walking">
    <Map>#@.a#</Map>
    <Hero items="t-limp"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do times="3">wait</Do>
    <Do>east</Do>
    <Do>east</Do>
    <Expect who="a" health="100"/>
    <Do>east</Do>
    <Expect who="a" health="90"/>
  </Scenario>

  <Item id="t-barb" name="Barb" slot="weapon">
    <Skills><Skill on="Hit"><Damage bonus="7"/><Thorns bonus="4"/></Skill></Skills>
  </Item>
  <Scenario id="defense-does-not-count-against-effects">
    <Map>#@a#</Map>
    <Hero items="t-barb"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-armoured-post"/>
    <Do>east</Do>
    <Expect who="a" health="87"/>
  </Scenario>

  <!-- Thorns take 3 and the leech gives them back; the other way round leaves 97. -->
  <Scenario id="hurt-comes-before-hit">
    <Map>#@a#</Map>
    <Hero items="x-leech"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-briar"/>
    <Do>east</Do>
    <Expect health="100"/>
  </Scenario>

  <Item id="t-sliver" name="Sliver" slot="weapon">
    <Skills><Skill on="Hit"><Gold bonus="1%"/><Gold bonus="39%"/></Skill></Skills>
  </Item>
  <Scenario id="a-share-rounds-down-but-is-at-least-one">
    <Map>#@a#</Map>
    <Hero items="t-sliver"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do>east</Do>
    <Expect gold="4"/>
  </Scenario>

  <Item id="t-gauge" name="Gauge" slot="ring">
    <Skills><Skill on="Healed"><Gold bonus="100%"/></Skill></Skills>
  </Item>
  <Scenario id="healing-stops-at-vitality-and-healed-carries-the-gain">
    <Map>#@ab#</Map>
    <Hero items="t-gauge" health="98"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="x-tonic"/>
    <Place at="b" pickup="x-tonic"/>
    <Do>east</Do>
    <Expect health="100" gold="2"/>
    <Do>east</Do>
    <Expect gold="2"/>
  </Scenario>

  <Item id="t-feather" name="Feather" slot="weapon">
    <Skills><Skill on="Hit"><Damage bonus="0"/></Skill></Skills>
  </Item>
  <Scenario id="no-damage-hurts-nobody">
    <Map>#@a#</Map>
    <Hero items="t-feather"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-briar"/>
    <Do>east</Do>
    <Expect health="97"/>
  </Scenario>
</Content>
