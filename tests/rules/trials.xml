<?xml version="1.0" encoding="UTF-8"?>
<!-- Bonuses that wait for a trial, and Luck. -->
<Content>
  <Item id="t-focus" name="Focus" slot="weapon">
    <Skills><Skill on="Waited"><Attribute name="Attack" bonus="5"/><Attribute name="Attack" bonus="5"/><Attribute name="Attack" bonus="+50%"/></Skill></Skills>
  </Item>
  <Scenario id="different-effects-add-up-and-each-replaces-its-own">
    <Map>#@a#</Map>
    <Hero items="t-focus"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do>wait</Do>
    <Expect attack="30"/>
    <Do times="3">wait</Do>
    <Expect attack="30"/>
    <Do>east</Do>
    <Expect attack="10"/>
    <Expect who="a" health="70"/>
  </Scenario>

  <Scenario id="waiting-and-standing-percentages-are-one-factor">
    <Map>#@#</Map>
    <Hero items="t-focus t-half-more"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect attack="42"/>
  </Scenario>

  <Scenario id="a-cancelled-blow-is-no-trial">
    <Map>#@a#</Map>
    <Hero items="t-focus"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-ghost"/>
    <Do>wait</Do>
    <Do>east</Do>
    <Expect attack="30"/>
  </Scenario>

  <Scenario id="a-crippled-attack-is-no-trial">
    <Map>#@a#</Map>
    <Hero items="t-focus t-limp"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do>wait</Do>
    <Do>east</Do>
    <Expect attack="30"/>
  </Scenario>

  <Scenario id="waiting-bonuses-lapse-on-a-new-floor">
    <Map>#@>#</Map>
    <Hero items="t-focus"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Do>east</Do>
    <Expect attack="30"/>
    <Do>descend</Do>
    <Expect attack="10"/>
  </Scenario>

  <Item id="t-twig" name="Twig" slot="weapon"/>
  <Scenario id="waiting-bonuses-lapse-with-their-item">
    <Map>#@#</Map>
    <Hero items="t-focus"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-twig"/>
    <Do>wait</Do>
    <Do>take</Do>
    <Expect attack="10"/>
    <Do>take</Do>
    <Expect attack="10"/>
  </Scenario>

  <Scenario id="another-swap-leaves-them-waiting">
    <Map>#@#</Map>
    <Hero items="t-focus"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-pebble"/>
    <Do>wait</Do>
    <Do>take</Do>
    <Expect attack="30"/>
  </Scenario>

  <Item id="t-welcome" name="Welcome" slot="ring">
    <Skills><Skill on="NextDungeonReached"><Attribute name="Attack" bonus="5"/></Skill></Skills>
  </Item>
  <Scenario id="a-bonus-given-on-arrival-stays">
    <Map>#@>#</Map>
    <Hero items="t-welcome"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>east</Do>
    <Do>descend</Do>
    <Expect attack="15"/>
  </Scenario>

  <Item id="t-lunge" name="Lunge" slot="weapon">
    <Skills><Skill on="Attacking"><Attribute name="Attack" bonus="+100%"/><Attribute name="Defense" bonus="-100%" target="other"/></Skill></Skills>
  </Item>
  <Scenario id="a-bonus-from-attacking-counts-in-that-blow">
    <Map>#@a#</Map>
    <Hero items="t-lunge"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-armoured-post"/>
    <Do>east</Do>
    <Expect attack="10"/>
    <Expect who="a" health="80" defense="30"/>
  </Scenario>

  <Item id="t-brace" name="Brace" slot="body">
    <Skills><Skill on="RunStarted"><Attribute name="Defense" bonus="30"/></Skill></Skills>
  </Item>
  <Scenario id="only-a-blow-taken-spends-defense">
    <Map>#a@#</Map>
    <Hero items="t-brace"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-briar"/>
    <Do>west</Do>
    <Expect health="97" defense="30"/>
  </Scenario>

  <Scenario id="one-blow-spends-defense">
    <Map>#a@b#</Map>
    <Hero items="t-brace"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Place at="b" monster="x-brute"/>
    <Do>wait</Do>
    <Expect health="88" defense="0"/>
  </Scenario>

  <Item id="t-hex" name="Hex" slot="ring">
    <Skills><Skill on="Waited"><Attribute name="Attack" bonus="-4" target="adjacent"/></Skill></Skills>
  </Item>
  <Monster id="t-armed-post" name="Armed Post" extends="x-post">
    <Attributes><Attack>10</Attack></Attributes>
  </Monster>
  <Scenario id="a-bonus-on-an-enemy-lapses-when-its-item-comes-off">
    <Map>#@a#</Map>
    <Hero items="t-hex"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-armed-post"/>
    <Place at="@" item="t-nine"/>
    <Do>wait</Do>
    <Expect who="a" attack="6"/>
    <Do>take</Do>
    <Expect who="a" attack="10"/>
  </Scenario>

  <Monster id="t-curser" name="Curser" extends="x-post">
    <Skills><Skill on="Hurt"><Attribute name="Luck" bonus="-3" target="other"/></Skill></Skills>
  </Monster>
  <Scenario id="two-owners-of-one-effect-add-up">
    <Map>#a@b#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-curser"/>
    <Place at="b" monster="t-curser"/>
    <Do times="2">east</Do>
    <Expect luck="-3"/>
    <Do>west</Do>
    <Expect luck="-6"/>
  </Scenario>

  <Item id="t-dash" name="Dash" slot="feet">
    <Skills><Skill on="Waited"><Attribute name="Speed" bonus="20"/></Skill></Skills>
  </Item>
  <Scenario id="a-speed-bonus-times-the-action-that-gave-it">
    <Map>#@a#</Map>
    <Hero items="t-dash"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-wasp"/>
    <Do>wait</Do>
    <Expect speed="0" health="99"/>
    <Do>east</Do>
    <Expect health="97"/>
  </Scenario>

  <Item id="t-omen" name="Omen" slot="ring">
    <Skills>
      <Skill on="RunStarted"><Attribute name="Luck" bonus="9"/></Skill>
      <Skill on="Waited" chance="100%"><Gold bonus="1"/></Skill>
      <Skill on="Moved" chance="50%"><Gold bonus="0"/></Skill>
      <Skill on="Waited" chance="50%"><If><HealthBelow share="50%"/></If><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <Scenario id="only-a-chance-that-is-rolled-spends-luck">
    <Map>#@.#</Map>
    <Hero items="t-omen"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect luck="9" gold="1"/>
    <Do>east</Do>
    <Expect luck="0"/>
  </Scenario>

  <Item id="t-even-coin" name="Even Coin" slot="ring">
    <Skills><Skill on="Waited" chance="50%"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-likely-coin" name="Likely Coin" slot="ring">
    <Skills><Skill on="Waited" chance="98%"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-sure-coin" name="Sure Coin" slot="ring">
    <Skills><Skill on="Waited" chance="100%"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-never-coin" name="Never Coin" slot="ring">
    <Skills><Skill on="Waited" chance="0%"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <!-- Ranges here are four standard deviations each way. -->
  <Scenario id="luck-lifts-a-chance-to-95-at-most">
    <Map>#@#</Map>
    <Hero items="t-even-coin"><Attributes><Luck>200</Luck><Vitality>9</Vitality></Attributes></Hero>
    <Do times="4000">wait</Do>
    <Expect gold="3745-3855"/>
  </Scenario>

  <Scenario id="a-chance-above-the-cap-keeps-its-base">
    <Map>#@#</Map>
    <Hero items="t-likely-coin"><Attributes><Luck>200</Luck><Vitality>9</Vitality></Attributes></Hero>
    <Do times="4000">wait</Do>
    <Expect gold="3885-3955"/>
  </Scenario>

  <Scenario id="the-worst-luck-leaves-a-tenth">
    <Map>#@#</Map>
    <Hero items="t-even-coin"><Attributes><Luck>-99</Luck><Vitality>9</Vitality></Attributes></Hero>
    <Do times="4000">wait</Do>
    <Expect gold="145-255"/>
  </Scenario>

  <Scenario id="bad-luck-cannot-spoil-a-certainty">
    <Map>#@#</Map>
    <Hero items="t-sure-coin"><Attributes><Luck>-30</Luck><Vitality>9</Vitality></Attributes></Hero>
    <Do times="200">wait</Do>
    <Expect gold="200"/>
  </Scenario>

  <Scenario id="good-luck-cannot-lift-nothing">
    <Map>#@#</Map>
    <Hero items="t-never-coin"><Attributes><Luck>200</Luck><Vitality>9</Vitality></Attributes></Hero>
    <Do times="200">wait</Do>
    <Expect gold="0"/>
  </Scenario>

  <Monster id="t-jinx" name="Jinx" extends="x-post">
    <Attributes><Vitality>9999</Vitality><Luck>-30</Luck></Attributes>
    <Skills><Skill on="Hurt" chance="50%"><Thorns bonus="1"/></Skill></Skills>
  </Monster>
  <Scenario id="luck-is-that-of-the-creature-who-hears">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>1</Attack><Luck>200</Luck><Vitality>1000</Vitality></Attributes></Hero>
    <Place at="a" monster="t-jinx"/>
    <Do times="4000">east</Do>
    <Expect health="745-855"/>
  </Scenario>

  <Item id="t-wish" name="Wish" slot="ring">
    <Skills>
      <Skill on="Waited"><Attribute name="Luck" bonus="10"/></Skill>
      <Skill on="Waited" chance="50%"><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-luck-bonus-counts-in-the-roll-that-spends-it">
    <Map>#@#</Map>
    <Hero items="t-wish"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do times="4000">wait</Do>
    <Expect gold="2479-2721"/>
  </Scenario>
</Content>
