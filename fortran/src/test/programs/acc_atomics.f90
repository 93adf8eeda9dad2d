! OpenACC atomics, from the iterations of independent loops.
program acc_atomics
  implicit none
  integer, parameter :: n = 200000
  integer :: i, bins(0:6), next, slot, seen, last
  integer, allocatable :: taken(:)
  real(8) :: weight, top, wider
  complex :: z
  logical :: found
  bins = 0; next = 0; weight = 0; top = 0; last = 0; z = 0; found = .false.
  allocate(taken(n))
  taken = 0
  !$acc parallel loop copy(bins, weight, top, next, last) private(slot)
  do i = 1, n
    !$acc atomic update
    bins(mod(i, 7)) = bins(mod(i, 7)) + 1
    !$acc atomic
    weight = weight + 0.5d0
    !$acc atomic
    top = max(top, real(mod(i, 999), 8))
    !$acc atomic capture
    next = next + 1
    slot = next
    !$acc end atomic
    taken(slot) = taken(slot) + 1
    !$acc atomic write
    last = 42
  end do
  !$acc parallel loop copy(z, found)
  do i = 1, 10000
    !$acc atomic
    z = z + (1, 2)
    !$acc atomic
    found = found .or. i == 5000
  end do
  !$acc serial copy(seen, last, wider)
  !$acc atomic capture
  seen = last
  last = 7
  !$acc end atomic
  !$acc atomic read
  wider = last
  !$acc end serial
  print *, bins
  print *, weight, top, next, minval(taken), maxval(taken)
  print *, z, found, seen, last, wider
end program
