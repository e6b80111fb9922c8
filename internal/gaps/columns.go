package gaps

// numberColumns names the columns of one table that hold no text, by what the game expects of them.
// A column of 3.x whose type is not known counts as real, which allows the most.
type numberColumns struct{ whole, decimal, real, flag string }

// columnsOf lists those of every layout. The game does not read any other, so it may hold anything.
var columnsOf = map[tableName]numberColumns{
	systems: {
		whole: `SystemID SystemNumber AbundanceModifier Stars JumpPointSurveyPoints SystemTypeID DustDensity
			SolSystem NoSensorChecks`,
		decimal: `SupernovaElapsedTime`,
		real:    `Age SupernovaForce`,
	},
	bodies: {
		whole: `SystemBodyID SystemID StarID PlanetNumber OrbitNumber BodyClass Radius ParentBodyID ParentBodyType
			BodyTypeID Tilt TectonicActivity HydroID RuinID RuinRaceID AbandonedFactories DominantTerrain
			GroundMineralSurvey AsteroidBeltID FixedBodyParentID FixedBodyLagrangePointID`,
		real: `TrojanAsteroid OrbitalDistance Bearing Density Gravity Mass EscapeVelocity Year TidalForce
			Eccentricity DayValue Roche MagneticField BaseTemp SurfaceTemp HydroExt AtmosPress Albedo GHFactor
			Xcor Ycor RadiationLevel DustLevel AGHFactor EccentricityDirection MeanOrbitalSpeed
			DistanceToOrbitCentre DistanceToParent CurrentOrbitalSpeed ArtifactReserve RuinLevel`,
		flag: `TidalLock Ring RGE FixedBody`,
	},
	jumpPoints: {
		whole: `WarpPointID SystemID Bearing WPLink JumpGateStrength JumpGateRaceID`,
		real:  `Distance Xcor Ycor`,
	},
	species: {
		whole: `SpeciesID TechSystemID HomeworldID DerivedSpeciesID BreatheID Xenophobia Diplomacy Translation
			Militancy Expansionism Determination Trade SpecialNPRID GraduationAge`,
		real: `Oxygen OxyDev PressMax Temperature TempDev Gravity GravDev ProductionRateModifier
			ResearchRateModifier PopulationGrowthModifier PopulationDensityModifier`,
	},
	races: {
		whole: `RaceID ConventionalStart NPR SpecialNPRID PreIndustrial RaceGridSize AnnualWealth GovTypeID
			UnreadMessages Contacts Colour Red Green Blue ThemeID ClassThemeID SystemThemeID NameThemeID
			MinSystem MaxSystem MapSize DisplayGrade ShowHighlight MapRed MapGreen MapBlue FleetViewOption
			SelectRace FleetsVisible LastMapSystemViewed chkAllowAny chkAutoAssign chkTons StandardTour
			CurrentXenophobia MaintenanceCapacity Research PlanetarySensorStrength TrainingLevel GUStrength
			GUTrained StartTechPoints StartBuildPoints MSPProduction MaxRefuellingRate Hostile Neutral Friendly
			Allied Civilian DisplayFunction chkPlanets chkDwarf chkMoons chkAst chkWP chkStarOrbits
			chkPlanetOrbits chkDwarfOrbits chkMoonOrbits chkAsteroidOrbits chkStarNames chkPlanetNames
			chkDwarfNames chkMoonNames chkAstNames chkFleets chkMoveTail chkColonies chkCentre chkSL chkWaypoint
			chkOrder chkNoOverlap chkActiveSensors chkTracking chkActiveOnly chkShowDist chkSBSurvey chkMinerals
			chkCometPath chkAstColOnly chkAstMinOnly chkTAD chkFiringRanges chkSalvoOrigin chkSalvoTarget
			chkEscorts chkFireControlRange PassiveSensor ActiveSensor DetRange chkHideIDs chkHideSL chkEvents
			chkPackets chkMPC chkLifepods chkWrecks chkHostileSensors chkGeoPoints chkBearing chkCoordinates
			chkLostContacts chkHideCivNames chkSystemOnly chkShowCivilianOOB chkHostile chkFriendly chkAllied
			chkNeutral chkCivilian chkContactsCurrentSystem chkTranspondersOn chkUnexJP chkJPSurveyStatus
			chkSurveyLocationPoints chkSurveyedSystemBodies chkDistanceFromSelected chkWarshipLocation
			chkAllFleetLocations chkKnownAlienForces chkAlienControlledSystems chkPopulatedSystem
			chkShipyardComplexes chkNavalHeadquarters chkSectors chkPossibleDormantJP chkSecurityStatus
			chkDiscoveryDate chkHabRangeWorlds chkLowCCNormalG chkMediumCCNormalG chkLowCCLowG chkMediumCCLowG
			MaxOrdnanceTransferRate CargoShuttleLoadModifier GroundFormationConstructionRate DesignThemeID
			ResearchTargetCost CurrentResearchTotal chkPassive10 chkPassive100 chkPassive1000 GroundThemeID
			MaximumOrbitalMiningDiameter ColonyDensity MissileThemeID chkNumCometsPlanetlessSystem
			chkPassive10000 chkGroundSurveyLocations chkML chkBlocked chkMilitaryRestricted
			chkLostContactsOneYear chkDisplayMineralSearch chkLostContactsOneDay chkHabRangeWorldsLowG
			chkAllRace chkDisplayAllForms LastProgressionOrder chkHideOrbitFleets chkEventsAllRaces
			chkUseMaxCCDisplay chkSelectedOrbit chkMilitaryRestrictedJP chkDistanceFromSelectedMR
			chkUseHullNumbers chkDistanceRealSpace chkSupernovaImpactTime UseRoman chkAetherRift chkNumWrecks
			chkHideWreckIDs MaxOrganizationLinkID SelectedAdminIcon SelectedClassIcon chkClassIcon chkAdminIcon
			chkSystemIconOnly chkHullCategory RaceStartingLevel chkComets chkCometNames RandomClassName`,
		decimal: `OrdnanceCapacity FighterCapacity MinMapFontSize`,
		real: `WealthPoints PreviousWealth StartingWealth LastAssignment AcademyCrewmen ShipBuilding FuelProduction
			ConstructionProduction OrdnanceProduction FighterProduction MineProduction TerraformingRate
			ColonizationSkill WealthCreationRate EconomicProdModifier ShipyardOperations
			UnderwayReplenishmentRate TonnageSent GeneticConversionRate ShippingLineTax ZoomSetting
			CrewDesignEfficiency chkShowBodyColours chkCCIncludeLowG chkGasGiantColour chkJumpPointBuoys`,
		flag: `NeutralRace HideCMCPop ShowPopStar ShowPopSystemBody PopByFunction BioShips NoResearchProjects`,
	},
	alienRaces: {
		whole: `AlienRaceID ViewRaceID FixedRelationship ClassThemeID ContactStatus CommStatus RealClassNames
			RandomNameOrder`,
		real: `FirstDetected CommModifier CommEstablished DiplomaticPoints AlienRaceIntelligencePoints
			DamageCausedByAlienRace`,
		flag: `TradeTreaty TechTreaty GeoTreaty GravTreaty PortraitShown`,
	},
	knownSystems: {
		whole: `RaceID SystemID DangerRating ControlRaceID ForeignFleetRaceID SectorID NameThemeID Xcor Ycor
			ClosedWP SystemValue AutoProtectionStatus RaidRating`,
		decimal: `DiscoveredTime`,
		real:    `SelectedBodyXcor SelectedBodyYcor KmPerPixel`,
		flag:    `SysTPStatus SurveyDone GeoSurveyDefaultDone NoAutoRoute MilitaryRestrictedSystem MineralSearchFlag`,
	},
	jumpSurveys: {
		whole: `RaceID WarpPointID Explored Charted Hide MilitaryRestricted IgnoreForDistance`,
		flag:  `AlienUnits`,
	},
	waypoints: {
		whole:   `WaypointID RaceID SystemID OrbitBodyID Number WaypointType JumpPointID FleetID OrbitLagrangeID`,
		decimal: `CreationTime`,
		real:    `Xcor Ycor`,
	},
	components: {
		whole: `SDComponentID Crew ComponentTypeID ElectronicCTD TrackingSpeed SpecialFunction HTK MaxExplosionSize
			DamageOutput NumberOfShots MaxWeaponRange JumpDistance JumpRating RateOfFire MaxPercentage BGTech1
			BGTech2 BGTech3 BGTech4 BGTech5 BGTech6 SingleSystemOnly Prototype TurretWeaponID
			ShipComponentTemplateID BGTech7 ExtraHTK`,
		decimal: `Size`,
		real: `Cost ComponentValue PowerRequirement RechargeRate MaxSensorRange Resolution FuelUse ExplosionChance
			RangeModifier FuelEfficiency StealthRating CloakRating Duranium Neutronium Corbomite Tritanium
			Boronide Mercassium Vendarite Sorium Uridium Corundium Gallicite ECCM ArmourRetardation
			WeaponToHitModifier EnginePowerMod FCRangeModifier FCSpeedModifier`,
		flag: `NoScrap MilitarySystem ShippingLineSystem BeamWeapon ElectronicSystem NoMaintFailure
			HangarReloadOnly SpinalWeapon IgnoreShields IgnoreArmour ElectronicOnly Weapon ShipyardRepairOnly`,
	},
	missiles: {
		whole: `MissileID MissileSeriesID EngineID NumEngines MissilesRequired MissilesAvailable FuelRequired
			SensorResolution SensorRange ECM MR SecondStageID NumSS SeparationRange ECCM EMSensitivity
			Retargeting LaserWarheadRangeModifier NumDecoys MissileECM MultipleWarheads ShipDecoy`,
		decimal: `Size TotalFlightTime MSPFuel`,
		real: `Cost Speed RadDamage Endurance MaxRange WarheadStrength SensorStrength ThermalStrength EMStrength
			Geostrength Corbomite Tritanium Boronide Uridium Gallicite MSPReactor MSPWarhead MSPEngine MSPActive
			MSPThermal MSPEM MSPGeo GroundAP GroundDamage GroundShots GroundBaseDamage PowerMod ATG LaserWarhead
			DetonationRange MinDetonationRange MSPDecoys MSPMultipleWarheads MSPShipDecoy MaxDetonationRange
			Lurker`,
		flag: `PrecursorMissile PreTNT`,
	},
	shippingLines: {
		whole:   `ShippingLineID EmpireID ShipNum CommEngineID CommercialEngines`,
		decimal: `LastDividendTime`,
		real:    `WealthBalance LastDividendPaid MaxAssets`,
		flag:    `NPRace`,
	},
	classes: {
		whole: `ShipClassID RaceID ActiveSensorStrength ArmourThickness ArmourWidth CargoCapacity Collier
			ColonistCapacity CommanderPriority ControlRating ConscriptOnly Crew DCRating EMSensorStrength
			EnginePower ESMaxDACRoll FuelCapacity FuelTanker GravSurvey Harvesters HullDescriptionID
			JGConstructionTime JumpDistance JumpRating MaxChance MaxDACRoll MaxSpeed MaintModules MinimumFuel
			MiningModules NameThemeID NoArmour MainFunction Obsolete OtherRaceClassID PassiveSensorStrength
			RankRequired ReactorPower RefuelPriority RefuellingRate RefuellingHub RefuellingStations
			RequiredPower SalvageRate ShieldStrength STSTractor SupplyShip Terraformers TotalNumber
			CargoShuttleStrength TroopCapacity WorkerCapacity MaintPriority ClassShippingLineID
			OrdnanceTransferHub OrdnanceTransferRate TroopTransportType AutomatedDesignID MinimumSupplies
			ResupplyPriority MaintSupplies ELINTRating DiplomacyRating CommercialJumpDrive BioEnergyCapacity
			SeniorCO RandomShipNameFromTheme ClassHullNumbers NoOfficers RepairYardCapacity PDProtectionPriority
			ActiveJammerStrength FireControlJammerStrength MissileJammerStrength MissileJammerCount`,
		decimal: `MagazineCapacity ParasiteCapacity Size DecoyCapacity`,
		real: `BaseFailureChance ClassCrossSection ClassThermal Cost CrewQuartersHS FuelEfficiency GeoSurvey
			PlannedDeployment ProtectionValue SensorReduction CrewDesignEfficiency LightNavalUnit`,
		flag: `MilitaryEngines FighterClass Commercial Locked PreTNT RecreationalModule CommercialHangar
			MoraleCheckRequired ArkShip FlagBridge`,
	},
	classComponents: {
		whole:   `ClassID ComponentID ChanceToHit ElectronicCTH`,
		decimal: `NumComponent`,
	},
	classLoadouts: {whole: `ShipClassID MissileID Amount`},
	colonies: {
		whole: `PopulationID RaceID SpeciesID Capital TerraformStatus PurchaseCivilianMinerals ColonistDestination
			FighterDestFleetID FuelProdStatus GenModSpeciesID GroundAttackID GroundAttackType MaintProdStatus
			MassDriverDest NoStatusChange PoliticalStatus ProvideColonists ReqInf SystemID SystemBodyID TempMF
			TerraformingGasID DestroyedInstallationSize AIValue InvasionStagingPoint OriginalRaceID DoNotDelete
			MilitaryRestrictedColony SpaceStationDestFleetID Importance AutoAssign BonusOne BonusTwo BonusThree
			ParasiteSourceID WarningFuel WarningMSP WarningConstant BuildReplacements AcademyNameThemeID
			UseAcademyNameTheme`,
		decimal: `FuelStockpile MaintenanceStockpile ReplacementCapacity`,
		real: `AcademyOfficers Efficiency LastColonyCost MaxAtm Population PreviousUnrest StatusPoints UnrestPoints
			Duranium Neutronium Corbomite Tritanium Boronide Mercassium Vendarite Sorium Uridium Corundium
			Gallicite LastDuranium LastNeutronium LastCorbomite LastTritanium LastBoronide LastMercassium
			LastVendarite LastSorium LastUridium LastCorundium LastGallicite ReserveDuranium ReserveNeutronium
			ReserveCorbomite ReserveTritanium ReserveBoronide ReserveMercassium ReserveVendarite ReserveSorium
			ReserveUridium ReserveCorundium ReserveGallicite GroundGeoSurvey AvailableColonists
			ColonizationPressure AlienArtifacts ConstructPriority AccruedArtifactPoints AccruedConstructPoints
			NoRuinRecovery`,
		flag: `AutoRefuel GeneticProdStatus`,
	},
	commands: {
		whole: `NavalAdminCommandID RaceID PopulationID ParentAdminCommandID AdminCommandTypeID BonusOne BonusTwo
			BonusThree CommandPriority MinimumRankPriority ShipID`,
		flag: `AutoAssign FleetNodeExpanded`,
	},
	fleets: {
		whole: `FleetID AssignedPopulationID ParentCommandID OrbitBodyID OrbitDistance RaceID SystemID TradeLocation
			CivilianFunction SpecialOrderID SpecialOrderID2 Speed MaxNebulaSpeed EntryJPID CycleMoves
			JustDivided AxisContactID Distance OffsetBearing ConditionOne ConditionTwo ConditionalOrderOne
			ConditionalOrderTwo NPROperationalGroupID AssignedFormationID ShippingLine MaxStandingOrderDistance
			SpecificThreatID AnchorFleetID LagrangeStatus OrbitLagrangeID`,
		decimal: `LastMoveTime LastTransitTime EscapeTimeRemaining LastFleetDamageTime`,
		real: `OrbitBearing Xcor Ycor LastXcor LastYcor IncrementStartX IncrementStartY AnchorFleetDistance
			AnchorFleetBearingOffset`,
		flag: `NPRHomeGuard TFTraining AvoidDanger AvoidAlienSystems DisplaySensors DisplayWeapons UseMaximumSpeed
			RedeployOrderGiven NoSurrender GuardNearestHostileContact UseAnchorDestination
			GuardNearestKnownWarship AssumeJumpCapable DetachedStanding DetachedConditional IncludeSquadrons
			IgnoreStanding IgnoreConditional AutoLP`,
	},
	standingOrders:    {whole: `FleetID StandingOrderID Priority`},
	conditionalOrders: {whole: `FleetID ConditionalOrderID ConditionID Priority CreateFWP`},
	subFleets: {
		whole: `SubFleetID RaceID ParentFleetID ParentSubFleetID AnchorFleetID SpecificThreatID
			AnchorFleetBearingOffset`,
		real: `AnchorFleetDistance`,
		flag: `GuardNearestHostileContact GuardNearestKnownWarship UseAnchorDestination`,
	},
	history: {whole: `FleetID`, decimal: `GameTime`},
	ships: {
		whole: `ShipID FleetID SubFleetID AssignedMSID Autofire BoardingCombatClock CurrentCrew DamageControlID
			FireDelay HoldTechData KillTonnageCommercial KillTonnageMilitary MaintenanceState MothershipID
			RaceID RefuelPriority RefuelStatus SensorDelay ShipClassID ShippingLineID SpeciesID SyncFire
			TransponderActive OrdnanceTransferStatus HangarLoadType ResupplyPriority TractorTargetShipID
			TractorTargetShipyardID TractorParentShipID AssignedFormationID HullNumber ParentSquadronID
			AssignedSquadronID ResupplyStatus DecoyThreshold DesignateAsTarget MaxActiveResolution ShipSeniorCO`,
		decimal: `Constructed Fuel LastLaunchTime LastOverhaul LastShoreLeave CurrentMaintSupplies LastMissileHitTime
			LastBeamHitTime LastDamageTime LastShipDamageTime LastPenetratingDamageTime LastTransitTime
			LastFiringTime`,
		real: `CrewMorale CurrentShieldStrength GradePoints LaunchMorale ShipFuelEfficiency TFPoints OverhaulFactor
			BioEnergy DistanceTravelled LoadDistance`,
		flag: `ActiveSensorsOn Destroyed ScrapFlag ShieldsActive AutomatedDamageControl ActiveJammerOn SLRetire`,
	},
	shipLoadouts:    {whole: `ShipID MissileID Amount`},
	shipOrdnance:    {whole: `ShipID MissileID Amount`},
	componentDamage: {whole: `ShipID ComponentID Number`},
	armourDamage:    {whole: `ShipID ArmourColumn Damage`},
	shipyards: {
		whole: `ShipyardID TractorParentShipID PopulationID SYType BuildClassID RetoolClassID TaskType
			DefaultFleetID RaceID CapacityTarget ParentShipID DefaultNavalAdminID UseAdmin`,
		decimal: `Capacity`,
		real:    `Slipways RequiredBP CompletedBP Xcor Ycor`,
		flag:    `PauseActivity`,
	},
	tasks: {
		whole: `TaskID RaceID PopulationID ShipyardID TaskTypeID FleetID ShipID ClassID RefitID NavalAdminID`,
		real: `TotalBP CompletedBP Duranium Neutronium Corbomite Tritanium Boronide Mercassium Vendarite Sorium
			Uridium Corundium Gallicite NumShips`,
		flag: `Freighter NPRShip Paused UseComponents`,
	},
	cargo: {
		whole:   `ShipID CargoTypeID CargoID SpeciesID StartingPop`,
		decimal: `Amount`,
		flag:    `Neutral`,
	},
	formations: {
		whole: `FormationID RaceID OriginalTemplateID PopulationID ShipID ParentFormationID BoardingStatus
			FieldPosition RequiredRank AssignedFormationID ReplacementTemplateID ReplacementPriority OrgLinkID
			DoNotRecover`,
		flag: `HideSubUnits ActiveSensorsOn Civilian UseForReplacements`,
	},
	officers: {
		whole: `CommanderID RaceID SpeciesID ResSpecID CommanderType RankID PromotionScore PopPromotionScore
			DoNotRelieve CommandType CommandID PopLocationID TransportShipID Seniority RetireStatus LifepodID
			HomeworldID POWRaceID Loyalty HealthRisk KillTonnageCommercial KillTonnageMilitary EducationColony`,
		decimal: `GameTimePromoted GameTimeAssigned`,
		real:    `CareerStart`,
		flag:    `Deceased Female StoryCharacter DoNotPromote RetainRetired Prisoner Processed`,
	},
	salvos: {
		whole: `MissileSalvoID ShipID RaceID SystemID OrbitBodyID MissileID MissileNum FireControlID FCNum TargetID
			TargetType MissileSpeed HomingMethod OrbitLagrangeID`,
		decimal: `LaunchTime`,
		real: `ModifierToHit Endurance Xcor Ycor LastXcor LastYcor LastTargetX LastTargetY IncrementStartX
			IncrementStartY CurrentDetonationRange LurkerMode`,
	},
	contacts: {
		whole: `UniqueID ContactID SystemID DetectRaceID ContactRaceID ContactMethod ContactType ContactNumber
			Resolution ContinualContactTime Speed`,
		decimal: `CreationTime LastUpdate`,
		real:    `Reestablished ContactStrength Xcor Ycor LastXcor LastYcor IncrementStartX IncrementStartY`,
		flag:    `Msg`,
	},
	orders: {
		whole: `MoveOrderID RaceID FleetID MoveActionID MoveOrder StartSystemID DestinationType DestinationID
			PopulationID DestinationItemType DestinationItemID OrderDelay OrbDistance NewSystemID NewWarpPointID
			TimeRequired OrderDelayRemaining`,
		real: `MaxItems MinDistance SurveyPointsRequired MinQuantity`,
		flag: `Arrived LoadSubUnits`,
	},
	gameLog: {
		whole:   `IncrementID RaceID SMOnly EventType SystemID IDType PopulationID`,
		decimal: `Time`,
		real:    `Xcor Ycor`,
	},
	squadrons: {whole: `SquadronID ParentShipID`},

	games: {
		whole: `StartYear SurveySpeed`,
		real:  `GameTime LastGrowthTime MinConstructionPeriod LastViewed`,
		flag:  `chkOrders chkOverhauls chkShowJD`,
	},
	lagrangePoints: {whole: `LagrangePointID SystemID PlanetID`, real: `Xcor Ycor`},
	deposits: {
		whole: `SystemBodyID MaterialID`,
		real:  `Amount Accessibility HalfOriginalAmount OriginalAcc`,
	},
	bodyNames:           {whole: `RaceID SystemBodyID`},
	colonyInstallations: {whole: `PopID PlanetaryInstallationID`, real: `Amount`},
	colonyOrdnance:      {whole: `PopulationID MissileID Amount`},
	groupElements:       {whole: `RaceID OperationalGroupID AutomatedDesignID`, flag: `KeyElement`},
	alienShips:          {whole: `ViewRaceID ShipID`},
	ranks:               {whole: `RankID RaceID Priority`},
	bonuses:             {whole: `CommanderID BonusID`, real: `BonusValue`},
	unitClasses:         {whole: `GroundUnitClassID`, real: `Size`},
	elements:            {whole: `FormationID ClassID Units`},
}
