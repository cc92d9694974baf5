<!-- A monster goes by what things would really do. -->
<Content>
  <Event id="k-Echo"/>

  <Monster id="k-crier" name="Monster">
    <Attributes><Attack>5</Attack><Vitality>10</Vitality></Attributes>
    <Skills><Skill on="Used"><Raise event="k-Echo"/><Raise event="k-Echo"/></Skill></Skills>
  </Monster>
  <Scenario id="a-monster-does-not-raise-what-nothing-hears">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-crier"/>
    <Do times="10">wait</Do>
    <Expect health="50"/>
  </Scenario>

  <Monster id="k-dreamer" name="Monster">
    <Attributes><Attack>5</Attack><Vitality>10</Vitality></Attributes>
    <Skills><Skill on="Used"><Grow name="Luck" bonus="50"/></Skill></Skills>
  </Monster>
  <Scenario id="a-monster-with-no-rolls-does-not-gather-luck">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-dreamer"/>
    <Do times="10">wait</Do>
    <Expect health="50"/>
  </Scenario>

  <Monster id="k-witch" name="Monster">
    <Attributes><Attack>5</Attack><Vitality>10</Vitality></Attributes>
    <Skills><Skill on="Used"><Aim shape="pick"/><Become monster="f-newt" target="other"/></Skill></Skills>
  </Monster>
  <Scenario id="a-monster-does-not-try-to-change-the-hero">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-witch"/>
    <Do times="10">wait</Do>
    <Expect health="50"/>
  </Scenario>

  <Monster id="k-melter" name="Monster">
    <Attributes><Attack>5</Attack><Vitality>10</Vitality></Attributes>
    <Skills><Skill on="Used"><ChangeTerrain from="ice" to="oil"/><ChangeTerrain from="ice" to="oil"/><ChangeTerrain from="ice" to="oil"/></Skill></Skills>
  </Monster>
  <Scenario id="a-monster-does-not-change-ground-that-is-not-there">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-melter"/>
    <Do times="10">wait</Do>
    <Expect health="50"/>
  </Scenario>

  <Monster id="k-newt" name="Monster">
    <Attributes><Attack>5</Attack><Vitality>10</Vitality></Attributes>
    <Skills><Resist element="fire" share="100%"/></Skills>
  </Monster>

  <Scenario id="a-monster-crosses-what-cannot-harm-it">
    <Map>
      ######
      #@.la#
      ######
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="l" terrain="lava"/><Place at="a" monster="k-newt"/>
    <Do times="3">wait</Do>
    <Expect who="a" health="10"/>
    <Expect health="95"/>
  </Scenario>

  <Scenario id="it-still-keeps-off-what-can">
    <Map>
      ######
      #@.sa#
      ######
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="s" terrain="spikes"/><Place at="a" monster="k-newt"/>
    <Do times="3">wait</Do>
    <Expect who="a" at="a"/>
  </Scenario>
</Content>
