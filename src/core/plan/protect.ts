import { sha256 } from '../digest.ts';
import { matchesWildcards } from '../wildcards.ts';
import { destroys, type Change } from './changes.ts';

/** What `@stateful` stands for: types whose destruction loses data or keys. */
export const STATEFUL_TYPES: ReadonlySet<string> = new Set(
  Object.entries({
    aws: `backup_vault cloudhsm_v2_cluster cloudwatch_log_group codecommit_repository cognito_user_pool
      db_cluster_snapshot db_instance db_snapshot docdb_cluster dynamodb_global_table dynamodb_table
      ebs_snapshot ebs_volume ecr_repository efs_file_system elasticache_cluster
      elasticache_replication_group elasticache_serverless_cache elasticsearch_domain
      fsx_lustre_file_system fsx_ontap_file_system fsx_ontap_volume fsx_openzfs_file_system
      fsx_windows_file_system glacier_vault keyspaces_table kinesis_stream kms_external_key kms_key
      kms_replica_key memorydb_cluster mq_broker msk_cluster neptune_cluster opensearch_domain
      rds_cluster rds_global_cluster redshift_cluster redshiftserverless_namespace route53_zone
      s3_bucket s3_directory_bucket secretsmanager_secret timestreamwrite_database timestreamwrite_table`,
    google: `alloydb_cluster artifact_registry_repository bigquery_dataset bigquery_table
      bigtable_instance bigtable_table compute_disk compute_region_disk compute_snapshot
      dns_managed_zone filestore_instance firestore_database kms_crypto_key kms_key_ring project
      redis_cluster redis_instance secret_manager_secret spanner_database spanner_instance
      sql_database sql_database_instance storage_bucket`,
    azurerm: `container_registry cosmosdb_account cosmosdb_mongo_database cosmosdb_sql_container
      cosmosdb_sql_database data_protection_backup_vault dns_zone key_vault key_vault_key
      key_vault_secret kusto_cluster log_analytics_workspace managed_disk mssql_database
      mssql_managed_instance mssql_server mysql_flexible_database mysql_flexible_server netapp_volume
      postgresql_flexible_server postgresql_flexible_server_database postgresql_server
      recovery_services_vault redis_cache resource_group storage_account storage_container
      storage_share synapse_workspace`,
  }).flatMap(([provider, types]) => types.split(/\s+/).map((type) => `${provider}_${type}`)),
);

export type Destroyable = Pick<Change, 'address' | 'type' | 'steps' | 'movedFrom'>;

/** Whether the change destroys something that the patterns protect. */
export function isProtected(change: Destroyable, patterns: string[]): boolean {
  if (!destroys(change)) return false;
  const addresses = [change.address, change.movedFrom ?? change.address];
  return patterns.some((pattern) =>
    pattern === '@stateful'
      ? STATEFUL_TYPES.has(change.type)
      : // A resource covers its instances, and a module its contents.
        [pattern, `${pattern}[*`, `${pattern}.*`].some((it) =>
          addresses.some((address) => matchesWildcards(it, address)),
        ),
  );
}

const MAX_RECORDED_PATTERNS = 30;

/** For a record, which has little room. Undefined when there are too many. */
export function digestPatterns(patterns: string[]): string[] | undefined {
  return patterns.length > MAX_RECORDED_PATTERNS ? undefined : patterns.map(digestPattern);
}

/** Whether one of the patterns is not among those that `digestPatterns` was given. */
export function hasNewPattern(patterns: string[], digests: string[]): boolean {
  return patterns.some((pattern) => !digests.includes(digestPattern(pattern)));
}

function digestPattern(pattern: string): string {
  return sha256(pattern).slice(0, 4);
}
