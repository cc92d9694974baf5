<?xml version="1.0" encoding="UTF-8"?>
<!-- The Foundry: floors 16 to 20, one profile each. Items are dealt by their own rarity and floors, so none
     is listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-16" floor="16" name="The Foundry" tileset="foundry" width="36" height="24">
    <Lore>Nobody has ordered anything in centuries. Production is up.</Lore>
    <Layout style="rooms" pillars="anvil"/>
    <River terrain="lava" width="2" bridge="bridge"/>
    <Loops bridge="bridge"/>
    <Scatter terrain="anvil" count="3-5" at="walls"/>
    <Patches terrain="rubble" count="2" size="4-7"/>
    <Prefabs tag="guarded"/>
    <Prefabs tag="scenery"/>
    <Monsters count="5-7">
      <Spawn id="cinder-hound" weight="3"/>
      <Spawn id="clockwork-riveter" weight="3"/>
      <Spawn id="goblin-intern" weight="2"/>
      <Spawn id="glow-moth"/>
    </Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="40" uncommon="32" rare="19" legendary="7"/>
  </Profile>

  <Profile id="floor-17" floor="17" name="The Foundry" tileset="foundry" width="37" height="24">
    <Layout style="prefabs"/>
    <Patches terrain="lava" count="2-3" size="4-8" bridge="bridge"/>
    <Loops bridge="bridge"/>
    <Scatter terrain="vent" count="6-8"/>
    <Scatter terrain="anvil" count="3" at="walls"/>
    <Prefabs tag="vault"/>
    <Prefabs tag="shrine"/>
    <Monsters count="4-5">
      <Spawn id="cinder-hound" weight="3"/>
      <Spawn id="clockwork-riveter" weight="2"/>
      <Spawn id="salamander" weight="3"/>
    </Monsters>
    <Monsters count="2-3" pack="3"><Spawn id="goblin-foreman" leads="true"/><Spawn id="goblin-intern"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="rivet-gun"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="wind-up-squire"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="39" uncommon="32" rare="19" legendary="7"/>
  </Profile>

  <Profile id="floor-18" floor="18" name="The Foundry" tileset="foundry" width="37" height="24">
    <Layout style="halls" pillars="anvil"/>
    <River terrain="lava" width="2" bridge="bridge"/>
    <Loops bridge="bridge"/>
    <Patches terrain="oil" count="3-4" size="8-14"/>
    <Scatter terrain="vent" count="4-6"/>
    <Prefabs tag="scenery"/>
    <Monsters count="3-4">
      <Spawn id="cinder-hound" weight="2"/>
      <Spawn id="clockwork-riveter" weight="2"/>
      <Spawn id="salamander" weight="2"/>
      <Spawn id="walking-boiler" weight="3"/>
    </Monsters>
    <Monsters count="2" pack="2"><Spawn id="goblin-foreman" leads="true"/><Spawn id="goblin-intern"/></Monsters>
    <Monsters count="2-3" pack="3"><Spawn id="kobold-picket"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="38" uncommon="33" rare="20" legendary="8"/>
    <Shop tag="shop" common="100" uncommon="140" rare="200" legendary="300"/>
  </Profile>

  <Profile id="floor-19" floor="19" name="The Foundry" tileset="foundry" width="38" height="25">
    <Layout style="rooms" pillars="anvil"/>
    <River terrain="lava" width="2" bridge="bridge"/>
    <River terrain="lava" width="1" bridge="bridge"/>
    <Loops bridge="bridge"/>
    <Scatter terrain="vent" count="6-8"/>
    <Patches terrain="oil" count="2" size="5-8"/>
    <Prefabs tag="ambush"/>
    <Prefabs tag="shrine"/>
    <Monsters count="4-5">
      <Spawn id="cinder-hound"/>
      <Spawn id="clockwork-riveter" weight="2"/>
      <Spawn id="salamander" weight="2"/>
      <Spawn id="walking-boiler" weight="2"/>
      <Spawn id="kobold-picket"/>
      <Spawn id="arc-welder" weight="3"/>
    </Monsters>
    <Monsters count="1"><Spawn id="scrap-magnet"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="slag-golem"/></Monsters>
    <Monsters count="1-2" pack="1" aside="true"><Spawn id="rivet-gun"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="37" uncommon="33" rare="20" legendary="8"/>
  </Profile>

  <Profile id="floor-20" floor="20" name="The Foundry" tileset="foundry" width="38" height="25">
    <Lore>The hammering stops. Somebody has noticed that you have no hard hat.</Lore>
    <Layout style="halls" pillars="anvil"/>
    <Patches terrain="lava" count="3-4" size="6-12" bridge="bridge"/>
    <Loops bridge="bridge"/>
    <Scatter terrain="vent" count="6-8"/>
    <Prefabs tag="shrine" count="0-1"/>
    <Monsters count="3-4">
      <Spawn id="cinder-hound"/>
      <Spawn id="salamander"/>
      <Spawn id="walking-boiler"/>
      <Spawn id="arc-welder"/>
      <Spawn id="goblin-foreman"/>
    </Monsters>
    <Monsters count="3" pack="3">
      <Spawn id="grease-monkey" leads="true"/>
      <Spawn id="clockwork-riveter"/>
    </Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="36" uncommon="33" rare="21" legendary="8"/>
    <Boss id="forge-tyrant" arena="great-forge"/>
  </Profile>
</Content>
