#!/bin/sh
# enter.sh LOWER FOLDER SUPPLIES COMMAND...: run COMMAND as the reporter on an overlay whose changes go to FOLDER/upper.
# It is started in new mount, process and host-name namespaces, so its mounts and its processes end with it.
set -eu
lower=$1 folder=$2 supplies=$3
shift 3
root=$folder/root
mkdir -p "$folder/upper" "$folder/work" "$root"
chmod 755 "$folder/upper"
mount -t overlay -o "lowerdir=$lower,upperdir=$folder/upper,workdir=$folder/work,redirect_dir=on" overlay "$root"
mount -t proc proc "$root/proc"
mount -t sysfs -o ro sysfs "$root/sys"
mount -t tmpfs tmpfs "$root/dev/shm"
mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
mount --bind -o ro "$supplies" "$root/mnt"
mount --bind -o ro "$(dirname "$0")/projects" "$root/mnt/projects"
hostname lab
chmod a+w /proc/self/fd/1 # the output pipe, so that the reporter can open /dev/stderr
if [ -n "${LAB_OFFLINE:-}" ]; then
    ip link set lo up
fi
chroot "$root" setpriv --reuid dev --regid dev --init-groups env --chdir /home/dev "$@"
