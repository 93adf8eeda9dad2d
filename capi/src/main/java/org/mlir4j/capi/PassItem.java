package org.mlir4j.capi;

/** What an {@code MlirOpPassManager} holds. */
sealed interface PassItem permits PassNest, ExternalPass, PassItem.Written {
  /** How it stands in a printed pipeline. */
  String text();

  /** Passes of mlir4j, by their names and options. */
  record Written(String text) implements PassItem {}
}
