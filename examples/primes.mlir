// Counts the primes below each power of ten up to ten million, with the sieve of Eratosthenes.

// Leaves true exactly at the indices that are prime.
func.func private @sieve(%is_prime: memref<?xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %false = arith.constant false
  %size = memref.dim %is_prime, %c0 : memref<?xi1>
  scf.for %n = %c0 to %size step %c1 {
    %candidate = arith.cmpi uge, %n, %c2 : index
    memref.store %candidate, %is_prime[%n] : memref<?xi1>
  }
  scf.for %n = %c2 to %size step %c1 {
    %prime = memref.load %is_prime[%n] : memref<?xi1>
    scf.if %prime {
      %square = arith.muli %n, %n : index
      scf.for %multiple = %square to %size step %n {
        memref.store %false, %is_prime[%multiple] : memref<?xi1>
      }
    }
  }
  return
}

// A reduction, which runs on all cores.
func.func private @count_below(%is_prime: memref<?xi1>, %bound: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %none = arith.constant 0 : i32
  %count = scf.parallel (%n) = (%c0) to (%bound) step (%c1) init (%none) -> i32 {
    %prime = memref.load %is_prime[%n] : memref<?xi1>
    %one_or_zero = arith.extui %prime : i1 to i32
    scf.reduce(%one_or_zero : i32) {
    ^bb0(%a: i32, %b: i32):
      %sum = arith.addi %a, %b : i32
      scf.reduce.return %sum : i32
    }
  }
  return %count : i32
}

func.func @main() {
  %ten = arith.constant 10 : index
  %size = arith.constant 10000000 : index
  %is_prime = memref.alloc(%size) : memref<?xi1>
  call @sieve(%is_prime) : (memref<?xi1>) -> ()
  scf.while (%bound = %ten) : (index) -> index {
    %more = arith.cmpi ule, %bound, %size : index
    scf.condition(%more) %bound : index
  } do {
  ^bb0(%bound: index):
    %count = func.call @count_below(%is_prime, %bound) : (memref<?xi1>, index) -> i32
    vector.print %count : i32 punctuation <no_punctuation>
    vector.print str " primes below "
    vector.print %bound : index
    %next = arith.muli %bound, %ten : index
    scf.yield %next : index
  }
  memref.dealloc %is_prime : memref<?xi1>
  return
}
