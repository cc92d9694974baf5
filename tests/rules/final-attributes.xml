<?xml version="1.0" encoding="UTF-8"?>
<!-- How a final attribute is computed. -->
<Content>
  <Scenario id="an-unlisted-attribute-is-zero">
    <Map>#@#</Map>
    <Hero><Attributes><Vitality>9</Vitality></Attributes></Hero>
    <Expect attack="0" defense="0" speed="0" luck="0" health="9" gold="0" floor="1"/>
  </Scenario>

  <Item id="t-half-again" name="Half Again" slot="weapon">
    <Skills>
      <Modifier attribute="Attack" bonus="+50%"/>
      <Modifier attribute="Speed" bonus="+50%"/>
    </Skills>
  </Item>
  <Item id="t-half-more" name="Half More" slot="ring">
    <Skills>
      <Modifier attribute="Attack" bonus="+50%"/>
      <Modifier attribute="Attack" bonus="+1"/>
    </Skills>
  </Item>
  <Scenario id="percentages-add-up-and-do-not-compound">
    <Map>#@#</Map>
    <Hero items="t-half-again t-half-more"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Expect attack="22"/>
  </Scenario>

  <Scenario id="final-values-round-down-even-below-zero">
    <Map>#@#</Map>
    <Hero items="t-half-again"><Attributes><Attack>5</Attack><Speed>-5</Speed><Vitality>9</Vitality></Attributes></Hero>
    <Expect attack="7" speed="-8"/>
  </Scenario>

  <Item id="t-void" name="Void" slot="ring">
    <Skills>
      <Modifier attribute="Attack" bonus="-300%"/>
      <Modifier attribute="Luck" bonus="-300%"/>
      <Modifier attribute="Vitality" bonus="-300%"/>
    </Skills>
  </Item>
  <Scenario id="the-factor-is-never-below-zero">
    <Map>#@#</Map>
    <Hero items="t-void"><Attributes><Attack>-10</Attack><Luck>10</Luck><Vitality>50</Vitality></Attributes></Hero>
    <Expect attack="0" luck="0" vitality="1" health="1"/>
  </Scenario>

  <Item id="t-vast" name="Vast" slot="ring">
    <Attributes><Attack>9999</Attack><Defense>9999</Defense><Vitality>9999</Vitality><Speed>9999</Speed><Luck>9999</Luck></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+9999%"/>
      <Modifier attribute="Defense" bonus="+9999%"/>
      <Modifier attribute="Vitality" bonus="+9999%"/>
      <Modifier attribute="Speed" bonus="+9999%"/>
      <Modifier attribute="Luck" bonus="+9999%"/>
    </Skills>
  </Item>
  <Scenario id="huge-bonuses-stop-at-the-upper-bounds">
    <Map>#@#</Map>
    <Hero items="t-vast"><Attributes><Attack>9999</Attack><Defense>9999</Defense><Vitality>9999</Vitality><Speed>9999</Speed><Luck>9999</Luck></Attributes></Hero>
    <Expect attack="9999" defense="9999" vitality="9999" speed="200" luck="200"/>
  </Scenario>

  <Item id="t-dire" name="Dire" slot="ring">
    <Attributes><Attack>-9999</Attack><Defense>-9999</Defense><Vitality>-9999</Vitality><Speed>-9999</Speed><Luck>-9999</Luck></Attributes>
  </Item>
  <Scenario id="huge-penalties-stop-at-the-lower-bounds">
    <Map>#@#</Map>
    <Hero items="t-dire"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Expect attack="0" defense="0" vitality="1" speed="-15" luck="-30"/>
  </Scenario>

  <Item id="t-nine" name="Nine" slot="ring">
    <Attributes><Attack>9</Attack></Attributes>
  </Item>
  <Scenario id="only-the-final-value-is-held-in-bounds">
    <Map>#@#</Map>
    <Hero items="t-nine"><Attributes><Attack>-5</Attack><Vitality>9</Vitality></Attributes></Hero>
    <Expect attack="4"/>
  </Scenario>

  <Item id="t-fury" name="Fury" slot="weapon">
    <Skills><Modifier attribute="Attack" bonus="+10"><If><HealthBelow share="50%"/></If></Modifier></Skills>
  </Item>
  <Pickup id="t-tack" name="Tack"><Damage bonus="1" target="self"/></Pickup>
  <Scenario id="health-below-is-strict">
    <Map>#@a#</Map>
    <Hero items="t-fury" health="50"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="t-tack"/>
    <Expect attack="10"/>
    <Do>east</Do>
    <Expect health="49" attack="20"/>
  </Scenario>

  <Scenario id="health-below-does-not-round">
    <Map>#@#</Map>
    <Hero items="t-fury" health="50"><Attributes><Attack>10</Attack><Vitality>101</Vitality></Attributes></Hero>
    <Expect attack="20"/>
  </Scenario>

  <Item id="t-girth" name="Girth" slot="body">
    <Skills><Modifier attribute="Vitality" bonus="+100%"/></Skills>
  </Item>
  <Scenario id="health-below-reads-final-vitality">
    <Map>#@#</Map>
    <Hero items="t-fury t-girth" health="99"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Expect vitality="200" attack="20"/>
  </Scenario>

  <Item id="t-pebble" name="Pebble" slot="body"/>
  <Scenario id="a-rise-in-vitality-heals-nothing">
    <Map>#@#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-girth"/>
    <Do>take</Do>
    <Expect vitality="200" health="100"/>
  </Scenario>

  <Item id="t-nerves" name="Nerves" slot="charm">
    <Skills>
      <Skill on="Hurt Healed"><Gold bonus="1"/></Skill>
      <Skill on="Dying"><Gold bonus="100"/></Skill>
    </Skills>
  </Item>
  <Scenario id="health-drops-to-vitality-with-no-event">
    <Map>#@#</Map>
    <Hero items="t-girth t-nerves"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-pebble"/>
    <Expect health="200"/>
    <Do>take</Do>
    <Expect health="100" gold="0"/>
    <Do>take</Do>
    <Expect vitality="200" health="100" gold="0"/>
  </Scenario>

  <Scenario id="a-swap-never-kills">
    <Map>#@#</Map>
    <Hero items="t-nerves"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-dire"/>
    <Do>take</Do>
    <Expect alive="true" health="1" gold="0"/>
  </Scenario>

  <Item id="t-bulk" name="Bulk" slot="body">
    <Attributes><Vitality>100</Vitality></Attributes>
  </Item>
  <Scenario id="a-swap-between-equals-keeps-health">
    <Map>#@#</Map>
    <Hero items="t-girth"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-bulk"/>
    <Do>take</Do>
    <Expect health="200"/>
  </Scenario>

  <Monster id="t-berserker" name="Berserker" extends="x-post">
    <Skills><Modifier attribute="Defense" bonus="+10"><If><HealthBelow share="50%"/></If></Modifier></Skills>
  </Monster>
  <Scenario id="monsters-have-modifiers-too">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-berserker" health="55"/>
    <Expect who="a" defense="0"/>
    <Do>east</Do>
    <Expect who="a" health="45" defense="10"/>
    <Do>east</Do>
    <Expect who="a" health="40"/>
  </Scenario>
</Content>
