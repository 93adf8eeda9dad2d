package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The clause of the source that a data op comes from. */
@Enumeration(attribute = "acc.data_clause", brackets = false)
public enum DataClause {
  @Case(value = 1)
  ACC_COPYIN,
  @Case(value = 2)
  ACC_COPYIN_READONLY,
  @Case(value = 3)
  ACC_COPY,
  @Case(value = 4)
  ACC_COPYOUT,
  @Case(value = 5)
  ACC_COPYOUT_ZERO,
  @Case(value = 6)
  ACC_PRESENT,
  @Case(value = 7)
  ACC_CREATE,
  @Case(value = 8)
  ACC_CREATE_ZERO,
  @Case(value = 9)
  ACC_DELETE,
  @Case(value = 10)
  ACC_ATTACH,
  @Case(value = 11)
  ACC_DETACH,
  @Case(value = 12)
  ACC_NO_CREATE,
  @Case(value = 13)
  ACC_PRIVATE,
  @Case(value = 14)
  ACC_FIRSTPRIVATE,
  @Case(value = 15)
  ACC_DEVICEPTR,
  @Case(value = 16)
  ACC_GETDEVICEPTR,
  @Case(value = 17)
  ACC_UPDATE_HOST,
  @Case(value = 18)
  ACC_UPDATE_SELF,
  @Case(value = 19)
  ACC_UPDATE_DEVICE,
  @Case(value = 20)
  ACC_USE_DEVICE,
  @Case(value = 21)
  ACC_REDUCTION,
  @Case(value = 22)
  ACC_DECLARE_DEVICE_RESIDENT,
  @Case(value = 23)
  ACC_DECLARE_LINK,
  @Case(value = 24)
  ACC_CACHE,
  @Case(value = 25)
  ACC_CACHE_READONLY
}
