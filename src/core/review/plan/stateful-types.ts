// What `@stateful` stands for: things whose destruction loses data or keys that the code cannot make again.
// Machines, replicas, policies and single records are left out, since replacing them is routine.

function splitWords(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Each provider's prefix, with the rest of its types' names. */
const TYPES_BY_PROVIDER: Record<string, string> = {
  aws: `acmpca_certificate_authority athena_database backup_logically_air_gapped_vault backup_vault
    cloudfront_key_value_store cloudhsm_v2_cluster cloudsearch_domain cloudtrail_event_data_store
    cloudwatch_event_archive cloudwatch_log_group codeartifact_domain codeartifact_repository
    codecommit_repository cognito_user_pool db_cluster_snapshot db_instance db_snapshot
    directory_service_directory docdb_cluster docdb_cluster_snapshot docdb_global_cluster
    docdbelastic_cluster dsql_cluster dynamodb_global_table dynamodb_table ebs_snapshot
    ebs_snapshot_copy ebs_volume ecr_repository ecrpublic_repository efs_file_system eks_cluster
    elasticache_cluster elasticache_replication_group elasticache_serverless_cache
    elasticsearch_domain fsx_backup fsx_lustre_file_system fsx_ontap_file_system fsx_ontap_volume
    fsx_openzfs_file_system fsx_openzfs_snapshot fsx_openzfs_volume fsx_windows_file_system
    glacier_vault glue_catalog_database grafana_workspace kendra_index keyspaces_keyspace
    keyspaces_table kinesis_stream kinesis_video_stream kms_external_key kms_key
    kms_replica_external_key kms_replica_key lightsail_bucket lightsail_database lightsail_disk
    memorydb_cluster memorydb_multi_region_cluster memorydb_snapshot mq_broker msk_cluster
    msk_serverless_cluster msk_topic neptune_cluster neptune_cluster_snapshot neptune_global_cluster
    neptunegraph_graph opensearch_domain opensearchserverless_collection organizations_account
    paymentcryptography_key prometheus_workspace qldb_ledger rds_cluster rds_global_cluster
    redshift_cluster redshift_cluster_snapshot redshiftserverless_namespace
    redshiftserverless_snapshot route53_zone s3_bucket s3_directory_bucket s3control_bucket
    s3tables_table s3tables_table_bucket s3vectors_index s3vectors_vector_bucket
    sagemaker_feature_group secretsmanager_secret sqs_queue timestreaminfluxdb_db_cluster
    timestreaminfluxdb_db_instance timestreamwrite_database timestreamwrite_table`,
  awscc: `acmpca_certificate_authority aps_workspace backup_backup_vault
    backup_logically_air_gapped_backup_vault cassandra_keyspace cassandra_table
    cloudfront_key_value_store cloudtrail_event_data_store codeartifact_domain
    codeartifact_repository docdb_global_cluster docdbelastic_cluster dsql_cluster
    dynamodb_global_table dynamodb_table ec2_volume ecr_public_repository ecr_repository
    efs_file_system eks_cluster elasticache_cache_cluster elasticache_replication_group
    elasticache_serverless_cache events_archive glue_database grafana_workspace
    healthlake_fhir_datastore kendra_index kinesis_stream kinesisvideo_stream kms_key kms_replica_key
    lightsail_bucket lightsail_database lightsail_disk logs_log_group memorydb_cluster
    memorydb_multi_region_cluster msk_cluster msk_serverless_cluster msk_topic neptune_db_cluster
    neptune_global_cluster neptunegraph_graph opensearchserverless_collection
    opensearchservice_domain organizations_account paymentcryptography_key rds_db_cluster
    rds_db_instance rds_global_cluster redshift_cluster redshiftserverless_namespace
    redshiftserverless_snapshot route53_hosted_zone s3_bucket s3express_directory_bucket
    s3outposts_bucket s3tables_table s3tables_table_bucket s3vectors_index s3vectors_vector_bucket
    sagemaker_feature_group secretsmanager_secret sqs_queue timestream_database
    timestream_influx_db_cluster timestream_influx_db_instance timestream_table`,
  google: `active_directory_domain alloydb_backup alloydb_cluster artifact_registry_repository
    backup_dr_backup_vault bigquery_dataset bigquery_table bigtable_instance bigtable_table
    compute_disk compute_region_disk compute_snapshot container_cluster dataproc_metastore_service
    discovery_engine_data_store dns_managed_zone filestore_backup filestore_instance
    filestore_snapshot firebase_database_instance firestore_database healthcare_dataset
    healthcare_dicom_store healthcare_fhir_store healthcare_hl7_v2_store identity_platform_tenant
    kms_crypto_key kms_crypto_key_version kms_key_ring logging_project_bucket_config lustre_instance
    managed_kafka_cluster managed_kafka_topic memorystore_instance netapp_backup netapp_backup_vault
    netapp_volume oracle_database_autonomous_database parallelstore_instance
    privateca_certificate_authority project pubsub_subscription redis_cluster redis_instance
    secret_manager_regional_secret secret_manager_secret secure_source_manager_repository
    sourcerepo_repository spanner_database spanner_instance sql_database sql_database_instance
    storage_bucket vertex_ai_dataset vertex_ai_featurestore vertex_ai_index`,
  azurerm: `app_configuration confidential_ledger container_registry cosmosdb_account
    cosmosdb_cassandra_cluster cosmosdb_cassandra_keyspace cosmosdb_cassandra_table
    cosmosdb_gremlin_database cosmosdb_gremlin_graph cosmosdb_mongo_collection
    cosmosdb_mongo_database cosmosdb_postgresql_cluster cosmosdb_sql_container cosmosdb_sql_database
    cosmosdb_table data_protection_backup_vault databricks_workspace dns_zone elastic_san_volume
    eventhub eventhub_namespace key_vault key_vault_certificate key_vault_key
    key_vault_managed_hardware_security_module key_vault_managed_hardware_security_module_key
    key_vault_secret kubernetes_cluster kusto_cluster kusto_database log_analytics_workspace
    machine_learning_workspace managed_disk managed_lustre_file_system managed_redis
    mariadb_database mariadb_server mongo_cluster monitor_workspace mssql_database
    mssql_managed_database mssql_managed_instance mssql_server mysql_database
    mysql_flexible_database mysql_flexible_server mysql_server netapp_backup_vault netapp_snapshot
    netapp_volume oracle_autonomous_database postgresql_database postgresql_flexible_server
    postgresql_flexible_server_database postgresql_server private_dns_zone recovery_services_vault
    redis_cache redis_enterprise_cluster redis_enterprise_database resource_group search_service
    servicebus_namespace servicebus_queue servicebus_subscription servicebus_topic snapshot
    sql_database sql_server storage_account storage_container storage_data_lake_gen2_filesystem
    storage_queue storage_share storage_table subscription synapse_sql_pool synapse_workspace`,

  alicloud: `alikafka_instance alikafka_topic click_house_db_cluster cr_ee_instance db_database
    db_instance disk ecs_disk ecs_snapshot elasticsearch_instance gpdb_instance hbr_vault kms_key
    kms_secret kvstore_instance log_project log_store mongodb_instance mongodb_sharding_instance
    nas_file_system oss_bucket ots_instance ots_table polardb_cluster polardb_database`,
  cloudflare: `d1_database queue r2_bucket secrets_store workers_kv_namespace zone`,
  digitalocean: `container_registry database_cluster database_db database_kafka_topic domain
    droplet_snapshot kubernetes_cluster nfs spaces_bucket volume volume_snapshot`,
  hcloud: `snapshot storage_box storage_box_snapshot volume zone`,
  ibm: `cloudant cloudant_database cos_bucket cr_namespace database event_streams_topic is_share
    is_snapshot is_volume kms_key`,
  linode: `database_mysql database_mysql_v2 database_postgresql database_postgresql_v2 domain
    lke_cluster object_storage_bucket volume`,
  oci: `artifacts_container_repository containerengine_cluster core_boot_volume
    core_boot_volume_backup core_volume core_volume_backup database_autonomous_database
    database_backup database_database database_db_system database_pluggable_database
    devops_repository dns_zone file_storage_file_system file_storage_snapshot kms_key kms_vault
    mysql_mysql_backup mysql_mysql_db_system nosql_table objectstorage_bucket
    opensearch_opensearch_cluster psql_backup psql_db_system queue_queue redis_redis_cluster
    streaming_stream vault_secret`,
  openstack: `blockstorage_volume_v2 blockstorage_volume_v3 containerinfra_cluster_v1 db_database_v1
    db_instance_v1 dns_zone_v2 identity_project_v3 keymanager_secret_v1 objectstorage_container_v1
    sharedfilesystem_share_v2`,
  scaleway: `block_snapshot block_volume domain_zone file_filesystem instance_snapshot
    instance_volume k8s_cluster key_manager_key mongodb_instance object_bucket rdb_database
    rdb_database_backup rdb_instance redis_cluster registry_namespace sdb_sql_database secret`,
  vultr: `block_storage container_registry database database_db database_topic dns_domain kubernetes
    object_storage object_storage_bucket snapshot virtual_file_system_storage`,

  // Uninstalling a release deletes the volume claims and definitions that its chart made.
  helm: `release`,
  kubernetes: `namespace namespace_v1 persistent_volume persistent_volume_claim
    persistent_volume_claim_v1 persistent_volume_v1 secret secret_v1 stateful_set stateful_set_v1`,
  vault: `generic_secret kv_secret kv_secret_v2 mount namespace pki_secret_backend_key
    pki_secret_backend_root_cert transit_secret_backend_key`,

  azuredevops: `git_repository project`,
  github: `repository`,
  gitlab: `group project`,
  tfe: `organization workspace`,

  aiven: `cassandra clickhouse clickhouse_database dragonfly grafana kafka kafka_topic m3db mysql
    mysql_database opensearch organization_project pg pg_database project redis thanos valkey`,
  clickhouse: `postgres_service service`,
  cockroach: `cluster database`,
  confluent: `environment kafka_cluster kafka_topic schema_registry_dek schema_registry_kek`,
  databricks: `catalog database_instance metastore mlflow_experiment mlflow_model mws_workspaces
    postgres_branch postgres_database postgres_project registered_model schema secret_scope sql_table
    vector_search_index volume`,
  ec: `deployment elasticsearch_project observability_project security_project`,
  elasticstack: `elasticsearch_data_stream elasticsearch_index kibana_space`,
  kafka: `topic`,
  mongodbatlas: `advanced_cluster cloud_backup_snapshot cluster flex_cluster online_archive project
    serverless_instance`,
  mysql: `database`,
  neon: `branch database project`,
  planetscale: `branch database postgres_branch postgres_branch_backup vitess_branch
    vitess_branch_backup vitess_keyspace`,
  postgresql: `database schema`,
  rediscloud: `active_active_subscription active_active_subscription_database essentials_database
    essentials_subscription subscription subscription_database`,
  snowflake: `account database hybrid_table iceberg_table image_repository postgres_instance schema
    stage stage_internal table`,
  supabase: `project`,
};

export const STATEFUL_TYPES: ReadonlySet<string> = new Set(
  Object.entries(TYPES_BY_PROVIDER).flatMap(([provider, types]) =>
    splitWords(types).map((type) => `${provider}_${type}`),
  ),
);

/** Kubernetes' own kinds, and then those of widely used operators. In lower case. */
export const STATEFUL_KUBERNETES_KINDS: ReadonlySet<string> = new Set(
  splitWords(
    `CustomResourceDefinition Namespace PersistentVolume PersistentVolumeClaim Secret StatefulSet
    VolumeSnapshot VolumeSnapshotContent

    BigQueryDataset BigQueryTable Bucket CassandraDatacenter ClickHouseInstallation Cluster CrdbCluster
    Database DBCluster DBInstance Elasticsearch HelmRelease InnoDBCluster Kafka KafkaNodePool KafkaTopic
    MariaDB MongoDBCommunity ObjectBucketClaim OpenSearchCluster PerconaPGCluster PerconaServerMongoDB
    PerconaXtraDBCluster PostgresCluster postgresql RabbitmqCluster RDSInstance Redis RedisCluster
    RedisFailover SQLDatabase SQLInstance StorageBucket CephBlockPool CephCluster CephFilesystem
    CephObjectStore`.toLowerCase(),
  ),
);

/** Types of Azure Resource Manager without `Microsoft.`, in lower case. */
export const STATEFUL_AZURE_KINDS: ReadonlySet<string> = new Set(
  splitWords(
    `AppConfiguration/configurationStores Cache/redis Cache/redisEnterprise
    Cache/redisEnterprise/databases Compute/disks Compute/snapshots ConfidentialLedger/ledgers
    ContainerRegistry/registries ContainerService/managedClusters DataProtection/backupVaults
    Databricks/workspaces DBforMariaDB/servers DBforMariaDB/servers/databases
    DBforMySQL/flexibleServers DBforMySQL/flexibleServers/databases DBforMySQL/servers
    DBforMySQL/servers/databases DBforPostgreSQL/flexibleServers
    DBforPostgreSQL/flexibleServers/databases DBforPostgreSQL/serverGroupsv2 DBforPostgreSQL/servers
    DBforPostgreSQL/servers/databases DocumentDB/cassandraClusters DocumentDB/databaseAccounts
    DocumentDB/databaseAccounts/cassandraKeyspaces DocumentDB/databaseAccounts/cassandraKeyspaces/tables
    DocumentDB/databaseAccounts/gremlinDatabases DocumentDB/databaseAccounts/gremlinDatabases/graphs
    DocumentDB/databaseAccounts/mongodbDatabases DocumentDB/databaseAccounts/mongodbDatabases/collections
    DocumentDB/databaseAccounts/sqlDatabases DocumentDB/databaseAccounts/sqlDatabases/containers
    DocumentDB/databaseAccounts/tables DocumentDB/mongoClusters ElasticSan/elasticSans/volumegroups/volumes
    EventHub/namespaces EventHub/namespaces/eventhubs KeyVault/managedHSMs KeyVault/vaults
    KeyVault/vaults/certificates KeyVault/vaults/keys KeyVault/vaults/secrets Kusto/clusters
    Kusto/clusters/databases MachineLearningServices/workspaces Monitor/accounts
    NetApp/netAppAccounts/backupVaults NetApp/netAppAccounts/capacityPools/volumes Network/dnsZones
    Network/privateDnsZones OperationalInsights/workspaces RecoveryServices/vaults
    Resources/resourceGroups Search/searchServices Search/searchServices/indexes ServiceBus/namespaces
    ServiceBus/namespaces/queues ServiceBus/namespaces/topics ServiceBus/namespaces/topics/subscriptions
    Sql/managedInstances Sql/managedInstances/databases Sql/servers Sql/servers/databases
    Storage/storageAccounts Storage/storageAccounts/blobServices/containers
    Storage/storageAccounts/fileServices/shares Storage/storageAccounts/queueServices/queues
    Storage/storageAccounts/tableServices/tables StorageCache/amlFilesystems Synapse/workspaces
    Synapse/workspaces/sqlPools`.toLowerCase(),
  ),
);
